format: 1
title: "Cells: the pilot"
description: |
  Cell 1 is a small pilot, and the routing table gives it twenty tenants. Every release goes there first.

  At 0:10 a bad version reaches the pilot, fails half its calls, and is rolled back. At 0:30 a good one goes out in waves.

  Set shop's rollout to All at once and play it again.
duration: 1m30s
nodes:
  fans: {kind: clients, rate: 2000, mix: {browse: 95%, reserve: 5%}, position: [0, 0]}
  edge: {kind: cell_router, routing: table, table: {0-19: shop#1}, position: [330, 0]}
  shop:
    kind: cell
    count: 12
    entry: api
    position: [660, 0]
    nodes:
      api: {kind: app, replicas: 2, work: 20ms, position: [0, 0]}
      db: {kind: database, cores: 2, position: [330, 0]}
    wires: [api -> db]
    overrides: {1: {name: pilot, pilot: true, api.replicas: 1}}
wires:
  - fans -> edge -> shop
timeline:
  - {at: 10s, fault: bad_version, target: shop, share: 50%}
  - {at: 30s, set: {shop.version: 3}}
expect:
  - tenants.affected <= 20
  - nodes.shop.rollouts.rolled_back == 1
  - nodes.shop.rollouts.completed == 1
  - nodes.shop.members[11].version == 3
