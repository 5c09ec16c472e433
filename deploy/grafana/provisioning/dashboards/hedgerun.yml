apiVersion: 1
providers:
  - name: Hedgerun
    type: file
    options:
      path: /etc/grafana/dashboards
