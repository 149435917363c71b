# A small, crowded shop with every kind of service, in which most limits are reached.
duration: 8s
sale: {seats: 400, tenants: 8, fans: 20, hold_ttl: 2s}
nodes:
  fans: {kind: clients, rate: 80, mix: {browse: 35%, reserve: 15%, buy: 30%, search: 15%, edit: 5%}, hot_seats: 4, noisy_share: 10%, refreshes: 1, other_seats: 1, pair_share: 20%}
  gate: {kind: gateway, admit_rate: 35, room_size: 8, work_distribution: lognormal}
  auth: {kind: auth, work_distribution: lognormal}
  api: {kind: app, replicas: 2, cores: 2, threads: 8, queue_limit: 4, work_distribution: lognormal, shed_after: 30ms}
  db: {kind: database, work_distribution: lognormal}
  cache: {kind: cache, ttl: 1s, work: 20ms, work_distribution: lognormal}
  fraud: {kind: thirdparty, work: 20ms, quota: 80, quota_period: 1s, work_distribution: lognormal}
  pay: {kind: payment, work: 50ms, declines: 20%, work_distribution: lognormal}
  events: {kind: topic}
  jobs: {kind: queue, visibility_timeout: 300ms, max_receives: 3}
  crew: {kind: worker, pool_size: 1, work_distribution: lognormal}
  pdfs: {kind: object_store, work_distribution: lognormal}
  mail: {kind: email, work_distribution: lognormal}
  to_find: {kind: queue}
  find: {kind: search, work: 30ms, work_distribution: lognormal}
  to_notify: {kind: queue, visibility_timeout: 100ms}
  notify: {kind: notifications, work: 50ms, work_distribution: lognormal}
  to_stats: {kind: queue}
  stats: {kind: analytics, work: 30ms, flush_every: 1s, work_distribution: lognormal}
wires:
  - fans -> gate -> auth
  - gate -> find
  - gate -> api -> db
  - api -> cache
  - api -> fraud
  - api -> pay
  - api -> events -> jobs -> crew -> db
  - crew -> pdfs
  - crew -> mail
  - events -> to_find -> find
  - events -> to_notify -> notify -> mail
  - events -> to_stats -> stats
