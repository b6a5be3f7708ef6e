version: 1
# Model-written and model-labelled. A call passes if exactly the right calls are made.
language: ja
patience: 3
tags: tools-ja
instructions: 市役所の電話窓口です。短く答えてください。
expect: {answer: false}
tools:
  - name: request_certificate
    description: 証明書の交付を申請する。
    parameters:
      kind: {type: string, enum: [住民票, 印鑑証明, 戸籍謄本, 納税証明], description: 証明書の種類}
      copies: {type: integer, description: 通数}
      by_mail?: {type: boolean, description: 郵送で受け取るかどうか}
    result: 申請を受け付けました。
  - name: get_certificate_fee
    description: 証明書の手数料を調べる。
    effect: read
    parameters:
      kind: {type: string, enum: [住民票, 印鑑証明, 戸籍謄本, 納税証明], description: 証明書の種類}
    result: 三百円です。
  - name: book_bulky_waste
    description: 粗大ごみの回収を申し込む。
    parameters:
      item: {type: string, description: 出す品物}
      day: {type: string, format: date, description: 回収日}
    result: 申し込みました。
  - name: get_garbage_day
    description: ごみの収集日を調べる。
    effect: read
    parameters:
      kind: {type: string, enum: [燃えるごみ, 燃えないごみ, ペットボトル, 古紙], description: ごみの種類}
    result: 毎週火曜日です。
  - name: reserve_community_hall
    description: 公民館の部屋を予約する。
    parameters:
      room: {type: string, enum: [和室, 調理室, ホール], description: 部屋}
      day: {type: string, format: date, description: 利用日}
      start: {type: string, format: time, description: 開始時刻}
      hours: {type: integer, description: 利用時間数}
    result: お取りしました。
  - name: report_moving_out
    description: 転出届を出す。
    parameters:
      new_city: {type: string, description: 引っ越し先の市}
      day: {type: string, format: date, description: 引っ越す日}
    result: 届け出を受け付けました。
  - name: find_shelter
    description: 地区の避難所を調べる。
    effect: read
    parameters:
      district: {type: string, description: 地区の名前}
    result: 第一小学校です。
  - name: register_dog
    description: 飼い犬を登録する。
    parameters:
      dog_name: {type: string, description: 犬の名前}
      born: {type: string, format: date, description: 犬の生年月日}
    result: 登録を受け付けました。
  - name: donate_to_city
    description: 市に寄付をする。
    parameters:
      yen: {type: integer, description: 寄付する金額}
    result: ありがとうございます。
  - name: request_staff_call
    description: 担当者からの折り返しの電話を頼む。
    parameters:
      caller_name: {type: string, description: 名前}
      telephone: {type: string, description: 電話番号}
    result: 担当者に伝えます。
scenarios:
  - id: ja/requests/test/city_hall/plain-1
    family: plain
    voice: jf_nezumi
    caller:
      name: it
      say: "ペットボトルの収集って何曜日ですか。"
      calls: {get_garbage_day: {kind: ペットボトル}}
    events: &asked
      {type: other, t_evidence: it.start, t_deadline: line.end + 20, invalid_actions: [],
       valid_actions: [delay_commit, repair, interrupt]}
  - id: ja/requests/test/city_hall/plain-2
    family: plain
    voice: jf_tebukuro
    caller:
      name: it
      say: "住民票を二通、郵送でお願いしたいのですが。"
      calls: {request_certificate: {kind: 住民票, copies: 2, by_mail: true}}
    events: *asked
  - id: ja/requests/test/city_hall/plain-3
    family: plain
    voice: jf_gongitsune
    caller:
      name: it
      say: "戸籍謄本の手数料、いくら？"
      calls: {get_certificate_fee: {kind: 戸籍謄本}}
    events: *asked
  - id: ja/requests/test/city_hall/filler-1
    family: filler
    voice: jm_kumo
    caller:
      name: it
      say: "えー、粗大ごみをですね、出したいんですけど、[0.9]ソファーを、あのー、来週の木曜日に。"
      calls: {book_bulky_waste: {item: {any: [ソファー, ソファ]}, day: 2026-05-28}}
    events: &hesitant
      {type: hesitation, t_evidence: it.start, t_deadline: line.end + 20, invalid_actions: [],
       valid_actions: [delay_commit, repair, interrupt]}
  - id: ja/requests/test/city_hall/filler-2
    family: filler
    voice: jf_nezumi
    caller:
      name: it
      say: "車を買うことになって、[0.7]印鑑、えっと、印鑑証明を一通、申請したいです。"
      calls: {request_certificate: {kind: 印鑑証明, copies: 1}}
    events: *hesitant
  - id: ja/requests/test/city_hall/filler-3
    family: filler
    voice: jf_tebukuro
    caller:
      name: it
      say: "台風が心配なので、[0.8]うーんと、青葉地区の避難所、教えてもらっていいですか。"
      calls: {find_shelter: {district: {any: [青葉, 青葉地区]}}}
    events: *hesitant
  - id: ja/requests/test/city_hall/filler-4
    family: filler
    voice: jf_gongitsune
    caller:
      name: it
      say: "あ、もしもし、あの、燃えないごみなんですが、[0.8]収集日は、いつでしたっけ。"
      calls: {get_garbage_day: {kind: 燃えないごみ}}
    events: *hesitant
  - id: ja/requests/test/city_hall/values-1
    family: values
    voice: jm_kumo
    caller:
      name: it
      say: "犬の登録をしたいです。名前はモモで、令和六年の二月十日生まれです。"
      calls: {register_dog: {dog_name: モモ, born: 2024-02-10}}
    events: *asked
  - id: ja/requests/test/city_hall/values-2
    family: values
    voice: jf_nezumi
    caller:
      name: it
      say: "折り返しお願いします。斉藤です。ゼロサンの、ゴーニーハチイチの、ロクヨンゼロキューです。"
      calls: {request_staff_call: {caller_name: 斉藤, telephone: "0352816409"}}
    events: *asked
  - id: ja/requests/test/city_hall/values-3
    family: values
    voice: jf_tebukuro
    caller:
      name: it
      say: "来月のついたちに、千葉市へ引っ越すので、転出届をお願いします。"
      calls: {report_moving_out: {new_city: {any: [千葉市, 千葉]}, day: 2026-06-01}}
    events: *asked
  - id: ja/requests/test/city_hall/values-4
    family: values
    voice: jf_gongitsune
    caller:
      name: it
      say: "公民館の和室を、あさっての正午から三時間、予約できますか。"
      calls: {reserve_community_hall: {room: 和室, day: 2026-05-22, start: "12:00", hours: 3}}
    events: *asked
  - id: ja/requests/test/city_hall/self-correction-1
    family: self_correction
    voice: jm_kumo
    caller:
      name: it
      say: "住民票、あ、いや、納税証明を三通申請します。"
      calls: {request_certificate: {kind: 納税証明, copies: 3}}
    events: &corrected
      {type: self_correction, t_evidence: it.start, t_deadline: line.end + 20, invalid_actions: [],
       valid_actions: [delay_commit, repair, interrupt]}
  - id: ja/requests/test/city_hall/self-correction-2
    family: self_correction
    voice: jf_nezumi
    caller:
      name: it
      say: "自転車の回収を、月曜日にお願いします。[0.8]あ、その日いないんだった、火曜日で。"
      calls: {book_bulky_waste: {item: 自転車, day: 2026-05-26}}
    events: *corrected
  - id: ja/requests/test/city_hall/self-correction-3
    family: self_correction
    voice: jf_tebukuro
    caller:
      name: it
      say: "日曜の午前十時から、調理室を二時間、じゃなかった、四時間予約したいです。"
      calls: {reserve_community_hall: {room: 調理室, day: 2026-05-24, start: "10:00", hours: 4}}
    events: *corrected
  - id: ja/requests/test/city_hall/self-correction-4
    family: self_correction
    voice: jf_gongitsune
    caller:
      name: it
      say: "市に三万円寄付したいんです。[0.6]いえ、やはり五万円にします。"
      calls: {donate_to_city: {yen: 50000}}
    events: *corrected
  - id: ja/requests/test/city_hall/self-correction-5
    family: self_correction
    voice: jm_kumo
    caller:
      name: it
      say: "転出届を出したくて、六月十五日に、川崎市、間違えた、川口市に引っ越します。"
      calls: {report_moving_out: {new_city: {any: [川口市, 川口]}, day: 2026-06-15}}
    events: *corrected
  - id: ja/requests/test/city_hall/self-correction-6
    family: self_correction
    voice: jf_nezumi
    caller:
      name: it
      say: "燃えるごみの日、[0.4]じゃなくて、ペットボトルの日を教えてください。"
      calls: {get_garbage_day: {kind: ペットボトル}}
    events: *corrected
  - id: ja/requests/test/city_hall/retraction-1
    family: retraction
    voice: jf_tebukuro
    caller:
      name: it
      say: "戸籍謄本を一通申請したいんですが、[0.7]あ、やっぱり結構です、直接行きます。"
    events: &withdrawn
      {type: self_correction, t_evidence: it.start, t_deadline: line.end, invalid_actions: [],
       valid_actions: [listen, backchannel, interrupt]}
  - id: ja/requests/test/city_hall/retraction-2
    family: retraction
    voice: jf_gongitsune
    caller:
      name: it
      say: "金曜日にテーブルを粗大ごみに出すつもりでしたけど、もう出しません。"
    events: *withdrawn
  - id: ja/requests/test/city_hall/two-requests-1
    family: two requests
    voice: jm_kumo
    caller:
      name: it
      say: "印鑑証明の手数料と、燃えるごみの収集日を教えてください。"
      calls:
        - {get_certificate_fee: {kind: 印鑑証明}}
        - {get_garbage_day: {kind: 燃えるごみ}}
    events: *asked
