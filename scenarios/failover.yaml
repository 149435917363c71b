# series[n] is the second that ends at n + 1 s.
format: 1
title: Failover
description: |
  Nine replicas carry the load, until two die at 0:20. Health checks take them out within six seconds, but the errors come back: seven replicas serve 3,500 of the 4,000.

  At 1:20 they restart and the fleet grows to fourteen. At 2:00 the same two die again. This time the errors stop.
duration: 3m
nodes:
  fans: {kind: clients, rate: 4000, mix: {browse: 100%}, position: [0, 0]}
  lb: {kind: load_balancer, policy: random, position: [360, 0]}
  api: {kind: app, replicas: 9, cores: 10, work: 20ms, position: [720, 0]}
wires:
  - fans -> lb -> api
timeline:
  - {at: 20s, fault: kill, target: api#1, for: 1m}
  - {at: 20s, fault: kill, target: api#2, for: 1m}
  - {at: 1m20s, set: {api.replicas: 14}}
  - {at: 2m, fault: kill, target: api#1}
  - {at: 2m, fault: kill, target: api#2}
expect:
  # Nine are enough, until two die.
  - series[19].failed == 0
  - series[21].failed > 700
  # Nearly a minute later, the seven that are left still turn fans away.
  - series[75].replicas.api == 7
  - series[75].failed > 200
  - series[75].p99_ms > 2000
  # Fourteen lose requests only until the checks notice.
  - series[119].failed == 0
  - series[121].failed > 400
  - series[127].failed == 0
  - series[175].replicas.api == 12
  - series[175].failed == 0
  - series[175].p99_ms < 130
