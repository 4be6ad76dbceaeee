# Eight NVIDIA GPUs in one machine, driven by one process.
format: 1
platform: gpu
hosts: 1
devices: 8
mesh: {data: 8, chains: 1}
cloud:
  accelerator: H100
