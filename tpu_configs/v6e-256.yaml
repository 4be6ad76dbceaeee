# A whole pod of 256 TPU v6e chips.
format: 1
platform: tpu
hosts: 64
devices: 4
mesh: {data: 128, chains: 2}
cloud:
  accelerator: v6e-256
  runtime: v2-alpha-tpuv6e
  zone: us-east5-b
