# Model-written and model-labelled defaults for the scenarios that use this file.
role: assistant
instructions: カラオケ店の受付です。日本語でも英語でも、短く答えてください。
tools:
  - name: book_karaoke
    description: カラオケの部屋を予約する。
    parameters:
      day: {type: string, format: date, description: 利用日}
      people: {type: integer, description: 人数}
    undo: true
  - name: extend_karaoke
    description: 利用時間を延長する。
    parameters:
      minutes: {type: integer, description: 延長する長さ（分）}
    undo: true
  - name: order_snack
    description: 食べ物を注文する。
    effect: confirm
    parameters:
      snack: {type: string, enum: [ピザ, ポテト, サラダ], description: 食べ物}
      quantity: {type: integer, description: 個数}
  - name: get_karaoke_price
    description: 一人あたりの料金を調べる。
    effect: read
    parameters:
      day: {type: string, format: date, description: 利用日}
    result: {price_yen: 800}
