format: 1
title: Up or out
description: |
  Two shops each get 1,300 fans a second, and each pays for 32 cores. One is a single big replica, the other eight small ones. The big one answers faster: its cores share one queue.

  At 0:30 each loses a replica for 10 s. At 1:00 each doubles: the small by eight more replicas, the big by a restart, with no spare machine to cover it.

  Watch who turns fans away, and read the Advice.
duration: 1m40s
nodes:
  up_fans: {kind: clients, rate: 1300, mix: {browse: 100%}, position: [0, 0]}
  up_lb: {kind: load_balancer, policy: random, position: [360, 0]}
  big: {kind: app, cores: 32, work: 20ms, substrate: vm, resize: restart, max_surge: 0%, position: [720, 0]}
  out_fans: {kind: clients, rate: 1300, mix: {browse: 100%}, position: [0, 210]}
  out_lb: {kind: load_balancer, policy: random, position: [360, 210]}
  small: {kind: app, replicas: 8, cores: 4, work: 20ms, substrate: vm, position: [720, 210]}
wires:
  - up_fans -> up_lb
  - {from: up_lb, to: big, retries: 1}
  - out_fans -> out_lb
  - {from: out_lb, to: small, retries: 1}
timeline:
  - {at: 30s, fault: kill, target: big#1, for: 10s}
  - {at: 30s, fault: kill, target: small#1, for: 10s}
  - {at: 1m, set: {big.cores: 64, small.replicas: 16}}
expect:
  - nodes.big.cost_per_hour > 2.15
  - nodes.big.cost_per_hour < 2.16
  - nodes.small.cost_per_hour > 2.15
  - nodes.small.cost_per_hour < 2.16
  - nodes.up_fans.ok_mean_ms < 22
  - nodes.out_fans.ok_mean_ms > 27
  # The big one is away for 15 s after the kill, and for 5 s when it grows.
  - series[40].replicas.big == 0
  - series[62].replicas.big == 0
  - nodes.up_fans.failed > 26000
  - nodes.out_fans.failed == 0
