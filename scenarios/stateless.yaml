format: 1
title: Stateless against stateful
description: |
  Each replica keeps its buyers' sessions in memory, so the balancer must send a fan to the same one every time. That works until 0:20, when a replica dies and takes its sessions with it.

  Select lb and choose Round robin: half of all checkouts now fail, with nothing broken.

  Select api and keep Sessions in a token. Then neither the policy nor the kill loses a sale.
duration: 1m
sale: {seats: 20000}
nodes:
  fans: {kind: clients, rate: 100, mix: {buy: 100%}, think_time: 5s, refreshes: 1, position: [0, 0]}
  lb: {kind: load_balancer, policy: hash, position: [360, 0]}
  api: {kind: app, replicas: 4, work: 10ms, sessions: replica, position: [720, 0]}
  db: {kind: database, position: [1080, 0]}
wires:
  - fans -> lb
  - {from: lb, to: api, retries: 1}
  - api -> db
timeline:
  - {at: 20s, fault: kill, target: api#2, for: 15s}
expect:
  - series[18].failed == 0
  - nodes.api.sessions_lost > 200
  - sale.held > 100
