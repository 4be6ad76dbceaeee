# 16 TPU v4 chips. The name counts cores, and JAX sees a chip's two cores as one device.
format: 1
platform: tpu
hosts: 4
devices: 4
mesh: {data: 16, chains: 1}
cloud:
  accelerator: v4-32
  runtime: tpu-ubuntu2204-base
  zone: us-central2-b
