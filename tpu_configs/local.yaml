# Two processes on this machine, each with two CPU devices. It rehearses a job on several hosts.
format: 1
platform: cpu
hosts: 2
devices: 2
mesh: {data: 2, chains: 2}
