# A managed job. SkyPilot rents the machines, replaces them after a preemption, and gives them back at the end.
name: "imitgen"
resources:
  infra: "gcp/*/us-west4-a"
  accelerators: "tpu-v5litepod-16"  # One node, whatever its number of hosts.
  accelerator_args:
    tpu_vm: true
    runtime_version: "v2-alpha-tpuv5-lite"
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
