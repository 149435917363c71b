format: 1
title: Retry storm
description: |
  The database can serve 300 statements a second, and gets 280. The app waits 1 s for each, and then tries once more.

  At 0:20 the wire between them is cut for 10 s. When it is back, the queue is longer than a second, so every statement times out and is sent twice. The database works flat out on answers that nobody is waiting for. The fault is over, and the outage never ends.

  Select the wire to db, and give it a Retry budget of 5%, or a Deadline of 1s.
duration: 2m
nodes:
  fans: {kind: clients, rate: 280, mix: {browse: 100%}, position: [0, 0]}
  api: {kind: app, replicas: 2, work: 1ms, threads: 2000, position: [360, 0]}
  db: {kind: database, cores: 3, work: 10ms, queue_limit: 100000, position: [760, 0]}
wires:
  - fans -> api
  - {from: api, to: db, timeout: 1s, retries: 1}
timeline:
  - {at: 20s, fault: partition, target: api -> db, for: 10s}
expect:
  - series[19].failed == 0
  # Eighty seconds after the wire is back.
  - series[110].ok == 0
  - nodes.db.utilization > 88%
  - nodes.api.wires.db.retries > 25000
