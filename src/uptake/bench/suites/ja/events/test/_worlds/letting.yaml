# Model-written and model-labelled defaults for the scenarios that use this file.
role: assistant
instructions: 賃貸の部屋を紹介する不動産屋です。検索結果はすべて読み上げてください。
world: |
  CREATE TABLE flats (地域 TEXT, 物件 TEXT, 家賃 INTEGER, ペット INTEGER, 駐車場 INTEGER);
  INSERT INTO flats VALUES
    ('中野', 'もみじハイツ', 90000, 0, 0), ('中野', 'すみれコーポ', 95000, 0, 0), ('中野', 'たんぽぽハウス', 85000, 0, 0),
    ('中野', 'あじさいマンション', 100000, 1, 0), ('中野', 'どんぐりアパート', 60000, 0, 0),
    ('品川', 'かもめタワー', 150000, 0, 0), ('品川', 'いるかハイツ', 140000, 0, 0), ('品川', 'くじらコーポ', 130000, 0, 0),
    ('品川', 'ペンギンハウス', 160000, 0, 1), ('品川', 'ラッコアパート', 90000, 0, 0),
    ('上野', 'りんごハイツ', 110000, 0, 0), ('上野', 'みかんコーポ', 105000, 0, 0), ('上野', 'ぶどうハウス', 100000, 0, 0),
    ('上野', 'レモンマンション', 120000, 1, 0);
tools:
  - name: search_flats
    description: 賃貸の部屋を探す。
    effect: read
    parameters:
      area: {type: string, enum: [中野, 品川, 上野], description: 地域}
      max_rent?: {type: integer, description: 家賃の上限（円）}
      pets?: {type: boolean, description: ペットを飼える部屋だけにする}
      parking?: {type: boolean, description: 駐車場のある部屋だけにする}
    sql: >-
      SELECT 物件, 家賃 FROM flats WHERE 地域 = :area AND 家賃 <= coalesce(:max_rent, 999999) AND ペット >=
      coalesce(:pets, 0) AND 駐車場 >= coalesce(:parking, 0) LIMIT 3
  - name: book_viewing
    description: 部屋の内見を予約する。
    parameters:
      area: {type: string, enum: [中野, 品川, 上野], description: 地域}
      day: {type: string, format: date, description: 内見する日}
    undo: true
