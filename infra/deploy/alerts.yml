# Prometheus alert rules, for a scrape job named "chasse" whose targets are the web processes.
# Each of them reports the same store. So every rule folds `instance` away, and never adds up.

groups:
  - name: chasse
    rules:
      - alert: ChasseDown
        expr: max without (instance) (up{job="chasse"}) == 0 or absent(up{job="chasse"})
        for: 1m
        labels:
          severity: critical
        annotations:
          summary: No web process gives its metrics, so the other alerts are blind.
          runbook: docs/operations.md#chassedown

      - alert: ChasseSettlementLate
        expr: max without (instance) (chasse_oldest_unsettled_seconds) > 30
        for: 1m
        labels:
          severity: critical
        annotations:
          summary: A round has waited {{ $value | humanizeDuration }} for its settlement.
          runbook: docs/operations.md#chassesettlementlate

      - alert: ChasseNoWorker
        expr: max without (instance, role) (chasse_processes{role="worker"}) == 0
        for: 1m
        labels:
          severity: critical
        annotations:
          summary: No worker has a heartbeat. Nothing is settled, and no grid is dealt.
          runbook: docs/operations.md#chassenoworker

      - alert: ChasseGridStockLow
        expr: max without (instance) (chasse_grid_stock < chasse_grid_stock_target / 4)
        for: 2m
        labels:
          severity: warning
        annotations:
          summary: Only {{ $value }} grids of {{ $labels.size }}×{{ $labels.size }} are ready.
          runbook: docs/operations.md#chassegridstocklow

      - alert: ChasseDiskFilling
        # Under 1 GiB, under 5%, or under a quarter and full within a day at the recent pace.
        expr: |
          min without (instance) (
            chasse_disk_free_bytes < 2^30
            or chasse_disk_free_bytes < chasse_disk_size_bytes / 20
            or chasse_disk_free_bytes < chasse_disk_size_bytes / 4
              and predict_linear(chasse_disk_free_bytes[6h], 86400) < 0
          )
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: The store's disk has {{ $value | humanize1024 }}B left.
          runbook: docs/operations.md#chassediskfilling

      - alert: ChasseBackupOld
        expr: min without (instance) (chasse_backup_age_seconds) > 36 * 3600
        labels:
          severity: warning
        annotations:
          summary: The last backup is {{ $value | humanizeDuration }} old.
          runbook: docs/operations.md#chassebackupold

      - alert: ChasseEventsLost
        expr: max without (instance) (chasse_backup_alarm) > 0
        labels:
          severity: critical
        annotations:
          summary: The site lacks events that its last backup holds.
          runbook: docs/operations.md#chasseeventslost

      - alert: ChasseRoundDiffers
        expr: max without (instance) (chasse_rounds_differing) > 0
        labels:
          severity: critical
        annotations:
          summary: "Rounds that differ from their events: {{ $value }}."
          runbook: docs/operations.md#chasserounddiffers

      - alert: ChasseCasesWaiting
        expr: max without (instance) (chasse_oldest_case_seconds) > 3 * 86400
        labels:
          severity: warning
        annotations:
          summary: A case has waited {{ $value | humanizeDuration }} for a moderator.
          runbook: docs/operations.md#chassecaseswaiting
