# One NVIDIA GPU of any kind. The accelerator's name matters only when SkyPilot rents the machine.
format: 1
platform: gpu
hosts: 1
devices: 1
mesh: {data: 1, chains: 1}
cloud:
  accelerator: H100
