name: "Gears"
uuid: c3b7bb62-e40e-8ae7-8f57-6dfb4e22a69b
limits:
  memory: 512
