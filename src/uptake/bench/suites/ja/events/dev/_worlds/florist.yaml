# Model-written and model-labelled defaults for the scenarios that use this file.
role: assistant
instructions: 花屋の注文係です。注文は復唱して、承諾を得てから確定してください。
tools:
  - name: order_flowers
    description: 花の配達を注文する。
    effect: confirm
    parameters:
      flower: {type: string, enum: [バラ, ひまわり, チューリップ], description: 花の種類}
      stems: {type: integer, description: 本数}
      day: {type: string, format: date, description: 配達日}
    result: ご注文を承りました。
