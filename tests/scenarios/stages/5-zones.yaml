# Everything that has a zone loses it for a while.
duration: 10s
sale: {seats: 400, tenants: 4}
nodes:
  fans: {kind: clients, rate: 40, mix: {browse: 40%, search: 20%, buy: 40%}}
  gate: {kind: gateway}
  auth: {kind: auth, replicas: 2, startup: 1s}
  api: {kind: app, replicas: 2, startup: 1s, zone: 2}
  other: {kind: app, replicas: 2}
  db: {kind: database, zone: 2}
  spare: {kind: standby, replication: sync}
  reads: {kind: read_replica, replicas: 2}
  cache: {kind: cache, ttl: 100ms}
  events: {kind: topic}
  jobs: {kind: queue}
  crew: {kind: worker, replicas: 2, startup: 1s}
  to_find: {kind: queue}
  find: {kind: search, replicas: 2, startup: 1s}
  to_notify: {kind: queue}
  notify: {kind: notifications, replicas: 2, startup: 1s}
  to_stats: {kind: queue}
  stats: {kind: analytics, replicas: 2, startup: 1s}
  cron: {kind: scheduler, replicas: 2, every: 500ms, startup: 1s}
wires:
  - fans -> gate -> auth
  - gate -> find
  - gate -> api -> db -> spare
  - gate -> other
  - db -> reads
  - api -> cache
  - cron -> db
  - api -> events -> jobs -> crew
  - events -> to_find -> find
  - events -> to_notify -> notify
  - events -> to_stats -> stats
timeline:
  - {at: 3s, fault: zone_outage, zone: 1, for: 2s}
