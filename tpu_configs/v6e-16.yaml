# 16 TPU v6e chips.
format: 1
platform: tpu
hosts: 4
devices: 4
mesh: {data: 16, chains: 1}
cloud:
  accelerator: v6e-16
  runtime: v2-alpha-tpuv6e
  zone: us-east5-b
