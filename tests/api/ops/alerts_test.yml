# Cases for `promtool test rules`. Series have a sample a minute.
rule_files: [../../../infra/deploy/alerts.yml]

tests:
  - name: The site is down when its last web process is, and not before
    interval: 1m
    input_series:
      - { series: 'up{job="chasse", instance="a"}', values: 1 0x9 }
      - { series: 'up{job="chasse", instance="b"}', values: 1x4 0x4 }
    alert_rule_test:
      - { alertname: ChasseDown, eval_time: 5m }
      - alertname: ChasseDown
        eval_time: 6m
        exp_alerts: &down
          - exp_labels: { job: chasse, severity: critical }
            exp_annotations:
              summary: No web process gives its metrics, so the other alerts are blind.
              runbook: docs/operations.md#chassedown

  - name: A site that nothing scrapes is down
    interval: 1m
    input_series:
      - { series: 'up{job="other"}', values: 1x5 }
    alert_rule_test:
      - { alertname: ChasseDown, eval_time: 2m, exp_alerts: *down }

  - name: A late settlement is one alert, which outlives a web process and ends with the wait
    interval: 1m
    input_series:
      - series: chasse_oldest_unsettled_seconds{job="chasse", instance="a"}
        values: 0 45 0 40 100 160 0
      - series: chasse_oldest_unsettled_seconds{job="chasse", instance="b"}
        values: 0 44 0 39 99 stale
    alert_rule_test:
      - { alertname: ChasseSettlementLate, eval_time: 1m }
      - { alertname: ChasseSettlementLate, eval_time: 3m }
      - alertname: ChasseSettlementLate
        eval_time: 4m
        exp_alerts:
          - exp_labels: { job: chasse, severity: critical }
            exp_annotations:
              summary: A round has waited 1m 40s for its settlement.
              runbook: docs/operations.md#chassesettlementlate
      - alertname: ChasseSettlementLate
        eval_time: 5m
        exp_alerts:
          - exp_labels: { job: chasse, severity: critical }
            exp_annotations:
              summary: A round has waited 2m 40s for its settlement.
              runbook: docs/operations.md#chassesettlementlate
      - { alertname: ChasseSettlementLate, eval_time: 6m }

  - name: A worker may restart, but not stay away, however many clocks run
    interval: 1m
    input_series:
      - { series: 'chasse_processes{job="chasse", instance="a", role="worker"}', values: 1 0 1 0 0 }
      - { series: 'chasse_processes{job="chasse", instance="b", role="worker"}', values: 1 0 1 0 0 }
      - { series: 'chasse_processes{job="chasse", instance="a", role="clock"}', values: 2x4 }
    alert_rule_test:
      - { alertname: ChasseNoWorker, eval_time: 1m }
      - alertname: ChasseNoWorker
        eval_time: 4m
        exp_alerts:
          - exp_labels: { job: chasse, severity: critical }
            exp_annotations:
              summary: No worker has a heartbeat. Nothing is settled, and no grid is dealt.
              runbook: docs/operations.md#chassenoworker

  - name: Each size has its own low mark, and two reports of one stock are not twice the grids
    interval: 1m
    input_series:
      - { series: 'chasse_grid_stock{job="chasse", instance="a", size="4"}', values: 80 15x3 }
      - { series: 'chasse_grid_stock{job="chasse", instance="b", size="4"}', values: 80 15x3 }
      - { series: 'chasse_grid_stock{job="chasse", instance="a", size="5"}', values: 40 15x3 }
      - { series: 'chasse_grid_stock_target{job="chasse", instance="a", size="4"}', values: 80x4 }
      - { series: 'chasse_grid_stock_target{job="chasse", instance="b", size="4"}', values: 80x4 }
      - { series: 'chasse_grid_stock_target{job="chasse", instance="a", size="5"}', values: 40x4 }
    alert_rule_test:
      - { alertname: ChasseGridStockLow, eval_time: 2m }
      - alertname: ChasseGridStockLow
        eval_time: 3m
        exp_alerts:
          - exp_labels: { job: chasse, size: "4", severity: warning }
            exp_annotations:
              summary: Only 15 grids of 4×4 are ready.
              runbook: docs/operations.md#chassegridstocklow

  - name: A disk is filling when little is left, or when what is left goes fast
    interval: 1m
    input_series:
      - { series: 'chasse_disk_size_bytes{job="tiny"}', values: 4e9x30 }
      - { series: 'chasse_disk_free_bytes{job="tiny"}', values: 536870912x30 }
      - { series: 'chasse_disk_size_bytes{job="full", instance="a"}', values: 1e11x30 }
      - { series: 'chasse_disk_free_bytes{job="full", instance="a"}', values: 4294967296x30 }
      - { series: 'chasse_disk_size_bytes{job="full", instance="b"}', values: 1e11x30 }
      - { series: 'chasse_disk_free_bytes{job="full", instance="b"}', values: 4294967296x30 }
      - { series: 'chasse_disk_size_bytes{job="fast"}', values: 1e11x30 }
      - { series: 'chasse_disk_free_bytes{job="fast"}', values: 21474836480-107374182x30 }
      - { series: 'chasse_disk_size_bytes{job="slow"}', values: 1e11x30 }
      - { series: 'chasse_disk_free_bytes{job="slow"}', values: 2e10-1e6x30 }
      - { series: 'chasse_disk_size_bytes{job="roomy"}', values: 1e11x30 }
      - { series: 'chasse_disk_free_bytes{job="roomy"}', values: 9e10-1e8x30 }
    alert_rule_test:
      - { alertname: ChasseDiskFilling, eval_time: 14m }
      - alertname: ChasseDiskFilling
        eval_time: 30m
        exp_alerts:
          - exp_labels: { job: tiny, severity: warning }
            exp_annotations:
              summary: The store's disk has 512MiB left.
              runbook: docs/operations.md#chassediskfilling
          - exp_labels: { job: full, severity: warning }
            exp_annotations:
              summary: The store's disk has 4GiB left.
              runbook: docs/operations.md#chassediskfilling
          - exp_labels: { job: fast, severity: warning }
            exp_annotations:
              summary: The store's disk has 17GiB left.
              runbook: docs/operations.md#chassediskfilling

  - name: A backup is old once a daily one has been missed
    interval: 1m
    input_series:
      - { series: 'chasse_backup_age_seconds{job="chasse", instance="a"}', values: 129000+600x5 }
      - { series: 'chasse_backup_age_seconds{job="chasse", instance="b"}', values: 129000+600x5 }
    alert_rule_test:
      - { alertname: ChasseBackupOld, eval_time: 1m }
      - alertname: ChasseBackupOld
        eval_time: 2m
        exp_alerts:
          - exp_labels: { job: chasse, severity: warning }
            exp_annotations:
              summary: The last backup is 1d 12h 10m 0s old.
              runbook: docs/operations.md#chassebackupold

  - name: A loss that a backup has found is told at once
    interval: 1m
    input_series:
      - { series: 'chasse_backup_alarm{job="chasse", instance="a"}', values: 0 0 1 }
      - { series: 'chasse_backup_alarm{job="chasse", instance="b"}', values: 0 0 1 }
    alert_rule_test:
      - { alertname: ChasseEventsLost, eval_time: 1m }
      - alertname: ChasseEventsLost
        eval_time: 2m
        exp_alerts:
          - exp_labels: { job: chasse, severity: critical }
            exp_annotations:
              summary: The site lacks events that its last backup holds.
              runbook: docs/operations.md#chasseeventslost

  - name: A round that differs from its events is told at once
    interval: 1m
    input_series:
      - { series: 'chasse_rounds_differing{job="chasse", instance="a"}', values: 0 0 2 }
      - { series: 'chasse_rounds_differing{job="chasse", instance="b"}', values: 0 0 2 }
    alert_rule_test:
      - { alertname: ChasseRoundDiffers, eval_time: 1m }
      - alertname: ChasseRoundDiffers
        eval_time: 2m
        exp_alerts:
          - exp_labels: { job: chasse, severity: critical }
            exp_annotations:
              summary: "Rounds that differ from their events: 2."
              runbook: docs/operations.md#chasserounddiffers

  - name: A case is late once it has waited three days
    interval: 1m
    input_series:
      - { series: 'chasse_oldest_case_seconds{job="chasse", instance="a"}', values: 258600+600x5 }
      - { series: 'chasse_oldest_case_seconds{job="chasse", instance="b"}', values: 258600+600x5 }
    alert_rule_test:
      - { alertname: ChasseCasesWaiting, eval_time: 1m }
      - alertname: ChasseCasesWaiting
        eval_time: 2m
        exp_alerts:
          - exp_labels: { job: chasse, severity: warning }
            exp_annotations:
              summary: A case has waited 3d 0h 10m 0s for a moderator.
              runbook: docs/operations.md#chassecaseswaiting
