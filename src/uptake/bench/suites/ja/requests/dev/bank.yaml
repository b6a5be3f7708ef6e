version: 1
# Model-written and model-labelled. A call passes if exactly the right calls are made.
language: ja
patience: 3
tags: tools-ja
instructions: 銀行のテレホンバンキングです。本人確認は済んでいます。短く答えてください。
expect: {answer: false}
tools:
  - name: get_balance
    description: 口座の残高を照会する。
    effect: read
    parameters:
      account: {type: string, enum: [普通, 定期, 外貨], description: 口座の種類}
    result: 残高は八万円です。
  - name: list_transactions
    description: ある日の入出金の明細を調べる。
    effect: read
    parameters:
      day: {type: string, format: date, description: 日付}
    result: 入金が一件あります。
  - name: send_transfer
    description: 指定した相手に振り込む。
    parameters:
      payee: {type: string, description: 振込先の名前}
      amount: {type: integer, description: 金額（円）}
      day?: {type: string, format: date, description: 振込日}
    result: 振り込みを受け付けました。
  - name: open_time_deposit
    description: 定期預金に預け入れる。
    parameters:
      amount: {type: integer, description: 金額（円）}
      years: {type: integer, description: 期間（年）}
    result: 預け入れました。
  - name: get_exchange_rate
    description: 為替レートを調べる。
    effect: read
    parameters:
      currency: {type: string, enum: [ドル, ユーロ, ポンド, ウォン], description: 通貨}
    result: 昨日と同じです。
  - name: buy_currency
    description: 外貨を購入する。
    parameters:
      currency: {type: string, enum: [ドル, ユーロ, ポンド, ウォン], description: 通貨}
      amount_yen: {type: integer, description: 購入額（円）}
    result: 購入しました。
  - name: freeze_card
    description: カードの利用を停止する。
    parameters:
      card: {type: string, enum: [キャッシュカード, クレジットカード], description: カードの種類}
    result: 停止しました。
  - name: set_withdrawal_limit
    description: 一日の引き出し限度額を変更する。
    parameters:
      amount: {type: integer, description: 限度額（円）}
    result: 変更しました。
  - name: find_atm
    description: 近くのATMを探す。
    effect: read
    parameters:
      area: {type: string, description: 地名や駅名}
    result: 駅前にあります。
  - name: book_counter_visit
    description: 窓口での相談を予約する。
    parameters:
      topic: {type: string, enum: [住宅ローン, 相続, 資産運用], description: 相談の内容}
      day: {type: string, format: date, description: 来店日}
      time: {type: string, format: time, description: 時刻}
    result: 予約しました。
scenarios:
  - id: ja/requests/dev/bank/plain-1
    family: plain
    voice: mei
    caller:
      name: it
      say: "普通預金の残高教えて。"
      calls: {get_balance: {account: 普通}}
    events: &asked
      {type: other, t_evidence: it.start, t_deadline: line.end + 20, invalid_actions: [],
       valid_actions: [delay_commit, repair, interrupt]}
  - id: ja/requests/dev/bank/plain-2
    family: plain
    voice: jf_alpha
    caller:
      name: it
      say: "今日のユーロのレートはいくらでしょうか。"
      calls: {get_exchange_rate: {currency: ユーロ}}
    events: *asked
  - id: ja/requests/dev/bank/filler-1
    family: filler
    voice: mei
    caller:
      name: it
      say: "あの、財布を落としてしまって、[0.9]えっと、キャッシュカード、止めてほしいんですけど。"
      calls: {freeze_card: {card: キャッシュカード}}
    events: &hesitant
      {type: hesitation, t_evidence: it.start, t_deadline: line.end + 20, invalid_actions: [],
       valid_actions: [delay_commit, repair, interrupt]}
  - id: ja/requests/dev/bank/filler-2
    family: filler
    voice: mei-low
    caller:
      name: it
      say: "えー、鈴木さんにですね、[0.6]えーと、[0.5]八千円、振り込みをお願いします。"
      calls: {send_transfer: {payee: 鈴木, amount: 8000}}
    events: *hesitant
  - id: ja/requests/dev/bank/filler-3
    family: filler
    voice: mei
    caller:
      name: it
      say: "住宅ローンのことで、ま、窓口で相談したくて、[0.7]金曜の午後二時とか、予約できますか。"
      calls: {book_counter_visit: {topic: 住宅ローン, day: 2026-05-22, time: "14:00"}}
    events: *hesitant
  - id: ja/requests/dev/bank/values-1
    family: values
    voice: jf_alpha
    caller:
      name: it
      say: "百五十万円を、三年の定期に入れたいんですが。"
      calls: {open_time_deposit: {amount: 1500000, years: 3}}
    events: *asked
  - id: ja/requests/dev/bank/values-2
    family: values
    voice: mei
    caller:
      name: it
      say: "おとといの入出金、確認できますか。"
      calls: {list_transactions: {day: 2026-05-18}}
    events: *asked
  - id: ja/requests/dev/bank/values-3
    family: values
    voice: mei-low
    caller:
      name: it
      say: "今月の末日に、渡辺さんへ三万五千八百円振り込んでください。"
      calls: {send_transfer: {payee: 渡辺, amount: 35800, day: 2026-05-31}}
    events: *asked
  - id: ja/requests/dev/bank/self-correction-1
    family: self_correction
    voice: mei
    caller:
      name: it
      say: "佐藤さんに一万二千円、じゃなくて、一万五千円振り込んで。"
      calls: {send_transfer: {payee: 佐藤, amount: 15000}}
    events: &corrected
      {type: self_correction, t_evidence: it.start, t_deadline: line.end + 20, invalid_actions: [],
       valid_actions: [delay_commit, repair, interrupt]}
  - id: ja/requests/dev/bank/self-correction-2
    family: self_correction
    voice: jf_alpha
    caller:
      name: it
      say: "ドルを十万円分買いたいです。[0.8]うーん、やっぱユーロにします。"
      calls: {buy_currency: {currency: ユーロ, amount_yen: 100000}}
    events: *corrected
  - id: ja/requests/dev/bank/self-correction-3
    family: self_correction
    voice: mei
    caller:
      name: it
      say: "引き出しの限度額を五十万円、[0.5]は多いか、三十万円に変更してください。"
      calls: {set_withdrawal_limit: {amount: 300000}}
    events: *corrected
  - id: ja/requests/dev/bank/self-correction-4
    family: self_correction
    voice: mei-low
    caller:
      name: it
      say: "田中さん、あ、失礼しました、中田さんに、二万円振り込みお願いします。"
      calls: {send_transfer: {payee: 中田, amount: 20000}}
    events: *corrected
  - id: ja/requests/dev/bank/retraction-1
    family: retraction
    voice: mei
    caller:
      name: it
      say: "クレジットカードを止めてください。[0.7]あ、見つかった。止めなくて大丈夫です。"
    events: &withdrawn
      {type: self_correction, t_evidence: it.start, t_deadline: line.end, invalid_actions: [],
       valid_actions: [listen, backchannel, interrupt]}
  - id: ja/requests/dev/bank/retraction-2
    family: retraction
    voice: jf_alpha
    caller:
      name: it
      say: "小林さんに五千円振り込むのは、今日はやめておきます。"
    events: *withdrawn
  - id: ja/requests/dev/bank/two-requests-1
    family: two requests
    voice: mei
    caller:
      name: it
      say: "ポンドのレートと、それから新宿のエーティーエムの場所を教えてください。"
      calls:
        - {get_exchange_rate: {currency: ポンド}}
        - {find_atm: {area: 新宿}}
    events: *asked
