format: 1
title: One slow replica
description: |
  Ten replicas are 60% busy. At 0:10 one becomes five times as slow, and still passes its health checks. Round robin keeps giving it a tenth of the fans.

  At 0:30 the balancer changes to least connections, which sees that replica's queue and sends it only what it can take. At 1:00 it changes to the better of two choices, which needs no view of the whole fleet.

  Go back to round robin, select the wire to api, and try Hedge after 100ms with one retry, or Timeout 300ms with Eject after 5.
duration: 1m30s
nodes:
  fans: {kind: clients, rate: 1200, mix: {browse: 100%}, position: [0, 0]}
  lb: {kind: load_balancer, position: [360, 0]}
  api: {kind: app, replicas: 10, cores: 4, work: 20ms, threads: 50, queue_limit: 200, position: [720, 0]}
wires:
  - fans -> lb -> api
timeline:
  - {at: 10s, fault: slow, target: api#1, factor: 5}
  - {at: 30s, set: {lb.policy: least_connections}}
  - {at: 1m, set: {lb.policy: two_choices}}
expect:
  - series[9].p99_ms < 150
  - series[28].p99_ms > 5000
  - series[28].failed > 40
  - series[55].p99_ms < 250
  - series[55].failed == 0
  - series[85].p99_ms < 300
  - series[85].failed == 0
