# Each replica is an exact M/M/10 queue: arrivals are Poisson, the balancer splits them at random, and work is
# exponential. With no duration the window runs until it is stopped, and the command line for a minute.
format: 1
title: Scale-out
description: |
  4,000 fans a second arrive, and one replica serves 500.

  Press Space, and watch two replicas drown. Press + to add one, and S to skip to its settled point. Why are eight not enough? Where does one more stop helping? W draws the whole curve.

  Then set Chaos to Medium, and see who has left headroom.
nodes:
  fans: {kind: clients, rate: 4000, mix: {browse: 100%}, position: [0, 0]}
  lb: {kind: load_balancer, policy: random, position: [360, 0]}
  api: {kind: app, replicas: 2, cores: 10, work: 20ms, position: [720, 0]}
wires:
  - fans -> lb -> api
expect:
  - requests.error_rate > 70%
  - latency_ms.p99 > 2000
  - requests.goodput > 950
  - requests.goodput < 1100
