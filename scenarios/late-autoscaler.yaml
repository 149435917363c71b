format: 1
title: The autoscaler misses the flash sale
description: |
  Four replicas are 60% busy. At 1:00 the sale opens, and for 30 s there are five times the fans.

  The autoscaler looks every 15 s, cannot see past 100% busy, and its replicas take 20 s to start. They are ready when the rush is over, and are paid for five minutes more. Each decision is under Events.

  The opening time is known. Select api, and under Autoscaling set Pre-scale to 14 at 30s. Then press Reset.
duration: 7m
nodes:
  fans: {kind: clients, rate: 480, mix: {browse: 100%}, profile: spike, position: [0, 0]}
  lb: {kind: load_balancer, position: [360, 0]}
  api: {kind: app, replicas: 4, cores: 4, work: 20ms, threads: 50, queue_limit: 200, startup: 20s, autoscale: true, min_replicas: 4, max_replicas: 30, position: [720, 0]}
wires:
  - fans -> lb -> api
expect:
  - series[59].failed == 0
  - series[89].replicas.api == 4
  - requests.failed > 40000
  - series[95].replicas.api == 7
  - series[380].replicas.api == 7
  - nodes.api.replicas < 7
