# 16 TPU v5p chips. The name counts cores, and JAX sees a chip's two cores as one device.
# Their memory is fast enough for two chips to read the same examples, which halves the exchange.
format: 1
platform: tpu
hosts: 4
devices: 4
mesh: {data: 8, chains: 2}
cloud:
  accelerator: v5p-32
  runtime: v2-alpha-tpuv5
  zone: us-east5-a
