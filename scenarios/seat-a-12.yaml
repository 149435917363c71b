format: 1
title: Seat A-12
description: |
  Fans race for the best free seat, starting with A-12. Each replica checks that the seat is free and then writes the hold, under a lock in its own memory.

  Press Space and watch the crosses appear. Click one to see both checks come before either write.

  Select api. With one replica the lock works. With four, which kinds of Locking do?
duration: 1m
sale: {seats: 2000}
nodes:
  fans: {kind: clients, rate: 40, mix: {reserve: 100%}, hot_seats: 1, hot_share: 100%, position: [0, 0]}
  lb: {kind: load_balancer, position: [360, 0]}
  api: {kind: app, replicas: 4, cores: 4, work: 2ms, locking: memory_lock, position: [720, 0]}
  db: {kind: database, work: 2ms, position: [1080, 0]}
wires:
  - fans -> lb -> api -> db
expect:
  - audit.double_sold > 80
  - requests.failed == 0
