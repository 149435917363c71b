# The two replicas of cron start each run together, and the slower one acts on a list that has gone stale.
format: 1
title: Two schedulers
description: |
  Fans reserve seats and walk away, and cron frees those whose holds have ended. It runs on two replicas, so each seat is freed twice: the second time from under a fan who has just won it.

  Select cron and make the replicas take a Lock. All is well until 0:20, when one run is so slow that it outlasts its lease, and then writes all the same.

  Turn on Fencing, and the database refuses the late write. Does Recheck need a lock at all?
duration: 1m
sale: {seats: 1000, hold_ttl: 5s, expiry: sweep}
nodes:
  fans: {kind: clients, rate: 300, mix: {reserve: 100%}, position: [0, 0]}
  api: {kind: app, replicas: 2, work: 5ms, position: [360, 0]}
  cron:
    kind: scheduler
    replicas: 2
    every: 2s
    batch: 1000
    work: 300ms
    recheck: false
    work_distribution: lognormal
    work_sigma: 0.3
    position: [360, 210]
  db: {kind: database, position: [720, 100]}
wires:
  - fans -> api -> db
  - cron -> db
timeline:
  - {at: 19.5s, fault: slow, target: cron, factor: 100, for: 1s}
expect:
  - nodes.cron.overlaps > 15
  - audit.double_sold > 50
  - audit.stuck_holds == 0
