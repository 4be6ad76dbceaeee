# 16 TPU v5e chips.
format: 1
platform: tpu
hosts: 4
devices: 4
mesh: {data: 16, chains: 1}
cloud:
  accelerator: v5litepod-16
  runtime: v2-alpha-tpuv5-lite
  zone: us-west4-a
