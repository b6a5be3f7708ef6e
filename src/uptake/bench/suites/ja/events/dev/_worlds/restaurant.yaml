# Model-written and model-labelled defaults for the scenarios that use this file.
role: assistant
instructions: レストランの予約係です。予約したら内容を伝えてください。短く答えてください。
tools:
  - name: reserve_table
    description: 席を予約する。
    parameters:
      day: {type: string, format: date, description: 来店日}
      people: {type: integer, description: 人数}
    undo: true
  - name: order_bento
    description: 持ち帰りの弁当を注文する。
    parameters:
      kind: {type: string, enum: [唐揚げ, 焼き魚, とんかつ], description: 弁当の種類}
      quantity: {type: integer, description: 個数}
    undo: true
  - name: check_vacancy
    description: 空席があるか調べる。
    effect: read
    parameters:
      day: {type: string, format: date, description: 日付}
    result: お席は空いております。
  - name: get_order_status
    description: 注文した弁当ができているか調べる。
    effect: read
    result: あと四十分ほどかかります。
