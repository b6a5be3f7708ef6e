version: 1
# Model-written and model-labelled. A call passes if exactly the right calls are made.
language: ja
patience: 3
tags: tools-ja
instructions: スポーツジムの受付です。短く答えてください。
expect: {answer: false}
tools:
  - name: join_class
    description: レッスンに申し込む。
    parameters:
      lesson: {type: string, enum: [ヨガ, ピラティス, 水泳, ダンス], description: レッスンの種類}
      day: {type: string, format: date, description: 参加する日}
    result: 申し込みました。
  - name: leave_class
    description: レッスンの申し込みをキャンセルする。
    parameters:
      lesson: {type: string, enum: [ヨガ, ピラティス, 水泳, ダンス], description: レッスンの種類}
      day: {type: string, format: date, description: 申し込んでいた日}
    result: キャンセルしました。
  - name: get_class_times
    description: レッスンが何時からあるか調べる。
    effect: read
    parameters:
      lesson: {type: string, enum: [ヨガ, ピラティス, 水泳, ダンス], description: レッスンの種類}
      day: {type: string, format: date, description: 日付}
    result: 夜七時からです。
  - name: book_trainer
    description: パーソナルトレーニングを予約する。
    parameters:
      trainer: {type: string, description: トレーナーの名前}
      day: {type: string, format: date, description: 日付}
      time: {type: string, format: time, description: 開始時刻}
    result: お取りしました。
  - name: book_tennis_court
    description: テニスコートを予約する。
    parameters:
      day: {type: string, format: date, description: 利用日}
      minutes: {type: integer, description: 利用する長さ（分）}
      rackets?: {type: boolean, description: ラケットを借りるかどうか}
    result: お取りしました。
  - name: get_crowding
    description: 今の混み具合を調べる。
    effect: read
    parameters:
      area: {type: string, enum: [プール, サウナ, スタジオ], description: 場所}
    result: すいています。
  - name: pause_membership
    description: 休会の手続きをする。
    parameters:
      months: {type: integer, description: 休む月数}
    result: 手続きしました。
  - name: change_membership_plan
    description: 会員プランを変更する。
    parameters:
      plan: {type: string, enum: [平日会員, 週末会員, ナイト会員], description: 新しいプラン}
    result: 切り替えました。
  - name: log_body_weight
    description: 体重を記録する。
    parameters:
      kilograms: {type: number, description: 体重（キロ）}
    result: 記録しました。
  - name: top_up_member_card
    description: 会員カードにチャージする。
    parameters:
      member_id: {type: string, description: 会員番号}
      yen: {type: integer, description: 金額}
    result: チャージしました。
scenarios:
  - id: ja/requests/test/gym/plain-1
    family: plain
    voice: jf_tebukuro
    caller:
      name: it
      say: "明日のヨガ、申し込みたいです。"
      calls: {join_class: {lesson: ヨガ, day: 2026-05-21}}
    events: &asked
      {type: other, t_evidence: it.start, t_deadline: line.end + 20, invalid_actions: [],
       valid_actions: [delay_commit, repair, interrupt]}
  - id: ja/requests/test/gym/plain-2
    family: plain
    voice: jf_gongitsune
    caller:
      name: it
      say: "サウナ、いま混んでる？"
      calls: {get_crowding: {area: サウナ}}
    events: *asked
  - id: ja/requests/test/gym/plain-3
    family: plain
    voice: jm_kumo
    caller:
      name: it
      say: "プランを週末会員に変えていただけますか。"
      calls: {change_membership_plan: {plan: 週末会員}}
    events: *asked
  - id: ja/requests/test/gym/filler-1
    family: filler
    voice: jf_nezumi
    caller:
      name: it
      say: "実は、足をけがしてしまいまして、[0.9]えーと、三か月ほど、休会したいんですけど。"
      calls: {pause_membership: {months: 3}}
    events: &hesitant
      {type: hesitation, t_evidence: it.start, t_deadline: line.end + 20, invalid_actions: [],
       valid_actions: [delay_commit, repair, interrupt]}
  - id: ja/requests/test/gym/filler-2
    family: filler
    voice: jf_tebukuro
    caller:
      name: it
      say: "金曜の、あのー、[0.6]ピラティスって、何時からでしたっけ。"
      calls: {get_class_times: {lesson: ピラティス, day: 2026-05-22}}
    events: *hesitant
  - id: ja/requests/test/gym/filler-3
    family: filler
    voice: jf_gongitsune
    caller:
      name: it
      say: "土曜のダンス、申し込んでたんだけど、[0.8]まあ、ちょっと用事できちゃって、キャンセルしたいんだ。"
      calls: {leave_class: {lesson: ダンス, day: 2026-05-23}}
    events: *hesitant
  - id: ja/requests/test/gym/values-1
    family: values
    voice: jm_kumo
    caller:
      name: it
      say: "今日の体重、六十二点五キロで記録しておいて。"
      calls: {log_body_weight: {kilograms: 62.5}}
    events: *asked
  - id: ja/requests/test/gym/values-2
    family: values
    voice: jf_nezumi
    caller:
      name: it
      say: "テニスコートを、四日後に一時間半、予約お願いします。ラケットも借ります。"
      calls: {book_tennis_court: {day: 2026-05-24, minutes: 90, rackets: true}}
    events: *asked
  - id: ja/requests/test/gym/values-3
    family: values
    voice: jf_tebukuro
    caller:
      name: it
      say: "吉田さんのパーソナルトレーニング、来週の水曜、夕方の四時四十五分からでお願いします。"
      calls: {book_trainer: {trainer: 吉田, day: 2026-05-27, time: "16:45"}}
    events: *asked
  - id: ja/requests/test/gym/self-correction-1
    family: self_correction
    voice: jf_gongitsune
    caller:
      name: it
      say: "金曜日の水泳、いや、ダンスのレッスンに申し込みます。"
      calls: {join_class: {lesson: ダンス, day: 2026-05-22}}
    events: &corrected
      {type: self_correction, t_evidence: it.start, t_deadline: line.end + 20, invalid_actions: [],
       valid_actions: [delay_commit, repair, interrupt]}
  - id: ja/requests/test/gym/self-correction-2
    family: self_correction
    voice: jm_kumo
    caller:
      name: it
      say: "休会を二か月お願いします。[0.7]うーん、やっぱり半年にしてください。"
      calls: {pause_membership: {months: 6}}
    events: *corrected
  - id: ja/requests/test/gym/self-correction-3
    family: self_correction
    voice: jf_nezumi
    caller:
      name: it
      say: "明日の午後一時に、パーソナルを加藤さんで、あ、加藤さんじゃなくて後藤さんで、予約して。"
      calls: {book_trainer: {trainer: 後藤, day: 2026-05-21, time: "13:00"}}
    events: *corrected
  - id: ja/requests/test/gym/self-correction-4
    family: self_correction
    voice: jf_tebukuro
    caller:
      name: it
      say: "体重を記録して。五十八キロ。[0.6]あ、うそうそ、五十七キロ。"
      calls: {log_body_weight: {kilograms: 57}}
    events: *corrected
  - id: ja/requests/test/gym/self-correction-5
    family: self_correction
    voice: jf_gongitsune
    caller:
      name: it
      say: "会員番号ナナサンゼロハチに、二千円、というか四千円、チャージしてください。"
      calls: {top_up_member_card: {member_id: "7308", yen: 4000}}
    events: *corrected
  - id: ja/requests/test/gym/self-correction-6
    family: self_correction
    voice: jm_kumo
    caller:
      name: it
      say: "土曜日にテニスコートを六十分予約したいんですが、すみません、土曜はやめて日曜で。"
      calls: {book_tennis_court: {day: 2026-05-24, minutes: 60}}
    events: *corrected
  - id: ja/requests/test/gym/self-correction-7
    family: self_correction
    voice: jf_nezumi
    caller:
      name: it
      say: "明日のピラティスをキャンセルしてください。[0.9]あ、言い間違えました、あさってのです。"
      calls: {leave_class: {lesson: ピラティス, day: 2026-05-22}}
    events: *corrected
  - id: ja/requests/test/gym/retraction-1
    family: retraction
    voice: jf_tebukuro
    caller:
      name: it
      say: "ナイト会員に変更を、[0.8]あ、すいません、今のなしで。"
    events: &withdrawn
      {type: self_correction, t_evidence: it.start, t_deadline: line.end, invalid_actions: [],
       valid_actions: [listen, backchannel, interrupt]}
  - id: ja/requests/test/gym/retraction-2
    family: retraction
    voice: jf_gongitsune
    caller:
      name: it
      say: "日曜日の水泳に申し込むのは、[0.5]まだしなくていいです。"
    events: *withdrawn
  - id: ja/requests/test/gym/two-requests-1
    family: two requests
    voice: jm_kumo
    caller:
      name: it
      say: "今日のヨガをキャンセルして、代わりに金曜のヨガに申し込んでください。"
      calls:
        - {leave_class: {lesson: ヨガ, day: 2026-05-20}}
        - {join_class: {lesson: ヨガ, day: 2026-05-22}}
    events: *asked
  - id: ja/requests/test/gym/two-requests-2
    family: two requests
    voice: jf_nezumi
    caller:
      name: it
      say: "プールの混み具合を教えて。ついでに体重、七十キロで記録しといて。"
      calls:
        - {get_crowding: {area: プール}}
        - {log_body_weight: {kilograms: 70}}
    events: *asked
