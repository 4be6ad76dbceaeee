# 8 TPU v5e chips on one host.
format: 1
platform: tpu
hosts: 1
devices: 8
mesh: {data: 8, chains: 1}
cloud:
  accelerator: v5litepod-8
  runtime: v2-alpha-tpuv5-lite
  zone: us-west4-a
