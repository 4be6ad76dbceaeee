# 16 TPU v5e chips. Each has little memory, so the matrix is split eight ways.
format: 1
platform: tpu
hosts: 4
devices: 4
mesh: {data: 8, chains: 2}
cloud:
  accelerator: v5litepod-16
  runtime: v2-alpha-tpuv5-lite
  zone: us-west4-a
