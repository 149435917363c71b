format: 1
title: The gateway
description: |
  The gateway sends each route to its service. Anyone may read, a reservation needs a token, and an edit an admin. Search learns of each change from a queue, a little late.

  At 0:15 auth is down, and with it all that needs a token. At 0:25 the gateway checks tokens itself: reservations are back, and revoked tokens get in.

  At 0:45 the sale opens. The waiting room lets 150 fans a second through to seats, which can serve 200. Select gate, and set its Admit rate to 0.
duration: 1m30s
nodes:
  fans: {kind: clients, rate: 400, mix: {browse: 60%, search: 19%, reserve: 20%, edit: 1%}, no_token: 2%, revoked_tokens: 3%, admin_share: 50%, position: [0, 150]}
  gate: {kind: gateway, admit_rate: 150, position: [330, 150]}
  auth: {kind: auth, replicas: 2, cores: 2, position: [330, 330]}
  catalog: {kind: app, replicas: 3, work: 5ms, routes: [browse, edit], position: [680, -40]}
  seats: {kind: app, replicas: 2, cores: 2, work: 20ms, threads: 20, queue_limit: 50, routes: [reserve, buy, checkout], position: [680, 150]}
  db: {kind: database, position: [1020, -40]}
  changes: {kind: queue, position: [1020, 150]}
  find: {kind: search, replicas: 2, position: [1360, 300]}
wires:
  - fans -> gate -> auth
  - gate -> catalog -> db
  - gate -> seats -> db
  - gate -> find
  - catalog -> changes
  - seats -> changes -> find
timeline:
  - {at: 15s, fault: kill, target: auth, for: 20s}
  - {at: 25s, set: {gate.tokens: local}}
  - {at: 45s, fault: surge, target: fans, factor: 4, for: 10s}
expect:
  - nodes.gate.unauthorized > 150
  - nodes.gate.forbidden > 150
  - nodes.find.stale > 0
  - series[20].failed > 55
  - series[30].failed < 15
  - nodes.gate.revoked_let_in > 150
  # In the rush fans wait, and none is turned away.
  - nodes.gate.room.wait_ms > 2000
  - nodes.gate.room.turned_away == 0
  - series[52].failed < 35
