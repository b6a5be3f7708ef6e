version: 1
# Model-written and model-labelled. A call passes if exactly the right calls are made.
language: ja
patience: 3
tags: tools-ja
instructions: クリニックの電話受付です。短く答えてください。
expect: {answer: false}
tools:
  - name: book_consultation
    description: 診察の予約を取る。
    parameters:
      department: {type: string, enum: [内科, 皮膚科, 眼科, 小児科], description: 診療科}
      day: {type: string, format: date, description: 受診日}
      time: {type: string, format: time, description: 時刻}
    result: 予約しました。
  - name: cancel_consultation
    description: 診察の予約を取り消す。
    parameters:
      day: {type: string, format: date, description: 予約していた日}
    result: 取り消しました。
  - name: list_open_slots
    description: 診療科の予約の空き状況を調べる。
    effect: read
    parameters:
      department: {type: string, enum: [内科, 皮膚科, 眼科, 小児科], description: 診療科}
      day: {type: string, format: date, description: 日付}
    result: 午後に空きがあります。
  - name: get_waiting_time
    description: 今の待ち時間を調べる。
    effect: read
    parameters:
      department: {type: string, enum: [内科, 皮膚科, 眼科, 小児科], description: 診療科}
    result: 二十分ほどです。
  - name: register_patient
    description: 初診の患者を登録する。
    parameters:
      name: {type: string, description: 患者の名前}
      birth_date: {type: string, format: date, description: 生年月日}
    result: 登録しました。
  - name: change_patient_phone
    description: 登録してある電話番号を変更する。
    parameters:
      phone_number: {type: string, description: 新しい電話番号}
    result: 変更しました。
  - name: renew_prescription
    description: いつもの薬の処方箋を出してもらう。
    parameters:
      days: {type: integer, description: 何日分か}
      generic?: {type: boolean, description: ジェネリックにするかどうか}
    result: 手配しました。
  - name: book_vaccination
    description: 予防接種を予約する。
    parameters:
      vaccine: {type: string, enum: [インフルエンザ, 風疹, 肺炎球菌], description: ワクチンの種類}
      day: {type: string, format: date, description: 接種日}
      people: {type: integer, description: 人数}
    result: 予約しました。
  - name: get_test_result
    description: 検査の結果が出ているか調べる。
    effect: read
    parameters:
      card_number: {type: string, description: 診察券の番号}
    result: 結果は出ています。
  - name: issue_medical_certificate
    description: 診断書を発行する。
    parameters:
      copies: {type: integer, description: 部数}
    result: 用意しておきます。
scenarios:
  - id: ja/requests/dev/clinic/plain-1
    family: plain
    voice: mei
    caller:
      name: it
      say: "皮膚科って、今どのくらい待ちますか。"
      calls: {get_waiting_time: {department: 皮膚科}}
    events: &asked
      {type: other, t_evidence: it.start, t_deadline: line.end + 20, invalid_actions: [],
       valid_actions: [delay_commit, repair, interrupt]}
  - id: ja/requests/dev/clinic/plain-2
    family: plain
    voice: jf_alpha
    caller:
      name: it
      say: "明日の午前十時に、内科の予約をお願いします。"
      calls: {book_consultation: {department: 内科, day: 2026-05-21, time: "10:00"}}
    events: *asked
  - id: ja/requests/dev/clinic/plain-3
    family: plain
    voice: mei
    caller:
      name: it
      say: "診断書を二通、出していただけますか。"
      calls: {issue_medical_certificate: {copies: 2}}
    events: *asked
  - id: ja/requests/dev/clinic/filler-1
    family: filler
    voice: mei-low
    caller:
      name: it
      say: "あの、子どもが熱を出しちゃって、[0.8]小児科、今日って空いてますか。"
      calls: {list_open_slots: {department: 小児科, day: 2026-05-20}}
    events: &hesitant
      {type: hesitation, t_evidence: it.start, t_deadline: line.end + 20, invalid_actions: [],
       valid_actions: [delay_commit, repair, interrupt]}
  - id: ja/requests/dev/clinic/filler-2
    family: filler
    voice: mei
    caller:
      name: it
      say: "金曜日に予約してたんですけど、[0.8]ちょっと、その、行けなくなったので、キャンセルで。"
      calls: {cancel_consultation: {day: 2026-05-22}}
    events: *hesitant
  - id: ja/requests/dev/clinic/values-1
    family: values
    voice: jf_alpha
    caller:
      name: it
      say: "初診の登録をお願いします。山本です。昭和六十年の四月八日生まれです。"
      calls: {register_patient: {name: 山本, birth_date: 1985-04-08}}
    events: *asked
  - id: ja/requests/dev/clinic/values-2
    family: values
    voice: mei
    caller:
      name: it
      say: "いつもの薬を二週間分、ジェネリックでお願いします。"
      calls: {renew_prescription: {days: 14, generic: true}}
    events: *asked
  - id: ja/requests/dev/clinic/self-correction-1
    family: self_correction
    voice: mei-low
    caller:
      name: it
      say: "眼科を、来週の火曜、あ、じゃなくて水曜の、午後三時で予約したいです。"
      calls: {book_consultation: {department: 眼科, day: 2026-05-27, time: "15:00"}}
    events: &corrected
      {type: self_correction, t_evidence: it.start, t_deadline: line.end + 20, invalid_actions: [],
       valid_actions: [delay_commit, repair, interrupt]}
  - id: ja/requests/dev/clinic/self-correction-2
    family: self_correction
    voice: mei
    caller:
      name: it
      say: "土曜日に風疹の予防接種を二人、お願いします。[0.6]いや、夫も受けるので三人で。"
      calls: {book_vaccination: {vaccine: 風疹, day: 2026-05-23, people: 3}}
    events: *corrected
  - id: ja/requests/dev/clinic/self-correction-3
    family: self_correction
    voice: jf_alpha
    caller:
      name: it
      say: "内科の待ち時間、あ、内科じゃない、眼科の待ち時間教えて。"
      calls: {get_waiting_time: {department: 眼科}}
    events: *corrected
  - id: ja/requests/dev/clinic/self-correction-4
    family: self_correction
    voice: mei
    caller:
      name: it
      say: "あさっての九時半に皮膚科を予約してください。[0.8]すみません、十時半の間違いです。"
      calls: {book_consultation: {department: 皮膚科, day: 2026-05-22, time: "10:30"}}
    events: *corrected
  - id: ja/requests/dev/clinic/self-correction-5
    family: self_correction
    voice: mei-low
    caller:
      name: it
      say: "検査結果出てますか。診察券は、ゴーニーイチロク、もとい、ゴーニーロクイチです。"
      calls: {get_test_result: {card_number: "5261"}}
    events: *corrected
  - id: ja/requests/dev/clinic/retraction-1
    family: retraction
    voice: mei
    caller:
      name: it
      say: "診断書を一通お願いしようと思ったんですけど、[0.6]やっぱり要らないです。"
    events: &withdrawn
      {type: self_correction, t_evidence: it.start, t_deadline: line.end, invalid_actions: [],
       valid_actions: [listen, backchannel, interrupt]}
  - id: ja/requests/dev/clinic/two-requests-1
    family: two requests
    voice: jf_alpha
    caller:
      name: it
      say: "明日の予約は取り消して、来週の月曜の内科の空きを見てもらえますか。"
      calls:
        - {cancel_consultation: {day: 2026-05-21}}
        - {list_open_slots: {department: 内科, day: 2026-05-25}}
    events: *asked
  - id: ja/requests/dev/clinic/two-requests-2
    family: two requests
    voice: mei
    caller:
      name: it
      say: "お薬を三十日分と、あと診断書も一通お願いします。"
      calls:
        - {renew_prescription: {days: 30}}
        - {issue_medical_certificate: {copies: 1}}
    events: *asked
