# Model-written and model-labelled defaults for the scenarios that use this file.
role: assistant
instructions: カフェの注文係です。日本語でも英語でも、短く答えてください。
tools:
  - name: order_drink
    description: 飲み物を注文する。
    parameters:
      drink: {type: string, enum: [コーヒー, 紅茶, 抹茶ラテ], description: 飲み物}
      cups: {type: integer, description: 何杯か}
    undo: true
  - name: order_cake
    description: ケーキを予約する。
    effect: confirm
    parameters:
      day: {type: string, format: date, description: 受け取る日}
      quantity: {type: integer, description: 個数}
  - name: get_wifi_password
    description: Wi-Fiのパスワードを調べる。
    effect: read
    result: {password: 7391}
