# Model-written and model-labelled defaults for the scenarios that use this file.
role: assistant
instructions: 新幹線の切符売り場です。検索結果はすべて読み上げ、購入したら内容を伝えてください。
world: |
  CREATE TABLE trains (行き先 TEXT, 列車 TEXT, 料金 INTEGER, 直通 INTEGER);
  INSERT INTO trains VALUES
    ('金沢', 'あさひ', 14000, 0), ('金沢', 'つばめ', 13000, 0), ('金沢', 'さくら', 12000, 0), ('金沢', 'かがやき', 15000, 1),
    ('仙台', 'はやぶさ', 11500, 1), ('仙台', 'こまち', 11000, 1), ('仙台', 'つばさ', 10500, 1), ('仙台', 'やまびこ', 8000, 1),
    ('名古屋', 'のぞみ', 11500, 1), ('名古屋', 'ひかり', 11000, 1), ('名古屋', 'みずほ', 10500, 1), ('名古屋', 'こだま', 8500, 1);
tools:
  - name: search_trains
    description: 行き先までの列車を調べる。
    effect: read
    parameters:
      destination: {type: string, enum: [名古屋, 仙台, 金沢], description: 行き先}
      direct_only?: {type: boolean, description: 乗り換えなしの列車だけにする}
      max_fare?: {type: integer, description: 料金の上限（円）}
    sql: >-
      SELECT 列車, 料金 FROM trains WHERE 行き先 = :destination AND 直通 >= coalesce(:direct_only, 0) AND 料金
      <= coalesce(:max_fare, 99999) LIMIT 3
  - name: buy_train_tickets
    description: 切符を買う。
    parameters:
      destination: {type: string, enum: [名古屋, 仙台, 金沢], description: 行き先}
      day: {type: string, format: date, description: 乗車日}
      tickets: {type: integer, description: 枚数}
    undo: true
  - name: get_service_status
    description: 運行状況を調べる。
    effect: read
    result: 大雨のため、運転を見合わせています。
