# Model-written and model-labelled defaults for the scenarios that use this file.
role: assistant
instructions: 高原リゾートの温泉の受付です。日本語でも英語でも、短く答えてください。
tools:
  - name: reserve_private_bath
    description: 貸切風呂を予約する。
    parameters:
      day: {type: string, format: date, description: 入浴する日}
      people: {type: integer, description: 人数}
    undo: true
  - name: request_massage
    description: マッサージを頼む。
    parameters:
      minutes: {type: integer, description: コースの長さ（分）}
    undo: true
  - name: order_souvenir
    description: お土産を注文する。
    effect: confirm
    parameters:
      souvenir: {type: string, enum: [クッキー, プリン, チョコレート], description: お土産}
      boxes: {type: integer, description: 箱の数}
  - name: get_bathing_fee
    description: その日の入浴料を調べる。
    effect: read
    parameters:
      day: {type: string, format: date, description: 入浴する日}
    result: {fee_yen: 900}
