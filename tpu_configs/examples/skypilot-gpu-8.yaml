# A managed job. SkyPilot rents the machines, replaces them after a preemption, and gives them back at the end.
name: "imitgen"
resources:
  accelerators: {"H100": 8}
  use_spot: true
  job_recovery:
    max_restarts_on_errors: 0
    recover_on_exit_codes: [143]  # The job had notice of a preemption, and saved.
file_mounts:
  ~/imitgen-job.tar.gz: ./imitgen-job.tar.gz
setup: |
  cd ~ && mkdir -p imitgen-job && tar -xzf imitgen-job.tar.gz -C imitgen-job && bash imitgen-job/host.sh install
run: |
  bash ~/imitgen-job/host.sh run
