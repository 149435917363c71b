# Wires with every safeguard, to replicas that fail.
duration: 10s
sale: {seats: 400}
nodes:
  fans: {kind: clients, rate: 60, mix: {browse: 50%, reserve: 50%}}
  web: {kind: app, work: 1ms}
  lb: {kind: load_balancer, level: connection, check_interval: 200ms}
  api: {kind: app, replicas: 4}
  slow: {kind: app, work: 100ms}
  db: {kind: database, cores: 1, connections: 1}
wires:
  - fans -> web
  - {from: web, to: lb, api: grpc, fetches: 2, retries: 2, backoff: 300ms, breaker: true, breaker_window: 20, breaker_open: 500ms}
  - {from: lb, to: api, timeout: 60ms, retries: 1, eject_after: 2, ejection_time: 1s}
  - {from: fans, to: slow, api: async, weight: 0.2}
  - api -> db
timeline:
  - {at: 2s, fault: errors, target: api, share: 80%, for: 3s}
  - {at: 6s, fault: hang, target: api#1, for: 2s}
  - {at: 6s, fault: hang, target: api#2, for: 2s}
