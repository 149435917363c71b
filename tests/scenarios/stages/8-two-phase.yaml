# Cells placed by a table, whose commits take two phases.
duration: 4s
sale: {seats: 400, tenants: 20}
nodes:
  fans: {kind: clients, rate: 60, mix: reserve}
  edge: {kind: cell_router, routing: table, table: {0-9: shop#1}, shard_size: 2, replication: two_phase}
  shop: {kind: cell, count: 4, entry: api, nodes: {api: {kind: app}, db: {kind: database}}, wires: [api -> db]}
wires: [fans -> edge -> shop]
timeline:
  - {at: 1s, fault: hang, target: shop#2, for: 2s}
  - {at: 3s, fault: kill, target: edge#1}
