# Workers that scale on a backlog, and a load with a shape.
duration: 70s
chaos: high
sale: {seats: 10}
nodes:
  fans: {kind: clients, rate: 4, mix: browse, profile: spike}
  ramp: {kind: clients, rate: 20, mix: browse, profile: breakpoint, p99_goal: 100ms}
  api: {kind: app, cores: 2, work: 400ms, replicas: 4, autoscale: true}
  jobs: {kind: queue}
  crew: {kind: worker, cores: 1, work: 600ms, autoscale: true, scale_on: queue_depth, target_depth: 8}
wires: [fans -> jobs -> crew, ramp -> api]
