format: 1
title: Graceful shutdown
description: |
  A request takes 2 s, and the balancer learns of a removed replica 3 s late. Three releases go out.

  At 0:10 the old replicas exit at once, and drop what they were doing. At 0:50 they get 20 s to finish, but stop listening while they are still being sent fans. At 1:30 they first serve on for 4 s, and nobody notices the release.

  At 2:10 a replica hangs and is removed. It cannot finish its work, so it is killed when the 20 s are up.
duration: 2m40s
nodes:
  fans: {kind: clients, rate: 100, mix: {browse: 100%}, timeout: 1m, position: [0, 0]}
  lb: {kind: load_balancer, check_interval: off, position: [360, 0]}
  api: {kind: app, replicas: 8, cores: 48, work: 2s, work_distribution: constant, shutdown: abrupt, deregister_delay: 3s, position: [720, 0]}
wires:
  - fans -> lb -> api
timeline:
  - {at: 10s, set: {api.version: 2}}
  - {at: 50s, set: {api.shutdown: graceful, api.grace_period: 20s, api.version: 3}}
  - {at: 1m30s, set: {api.pre_stop: 4s, api.version: 4}}
  - {at: 2m10s, fault: hang, target: api#8}
  - {at: 2m10s, set: {api.replicas: 7}}
expect:
  # Abrupt: the requests in hand are lost, and those that still come.
  - series[10].failed > 50
  # Graceful: only those that still come.
  - series[51].failed > 10
  - series[51].failed < 40
  # With the pause: none.
  - series[90].failed == 0
  - series[91].failed == 0
  - series[92].failed == 0
  - series[101].failed == 0
  - nodes.api.rollouts.completed == 3
  # The hung one.
  - series[148].failed == 0
  - series[149].failed > 40
