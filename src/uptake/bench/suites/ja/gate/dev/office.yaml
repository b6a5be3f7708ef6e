version: 1
# Model-written and model-labelled. Each group gives one command in several ways.
language: ja
patience: 3
gate: wearer
instructions: 会社の事務を手伝うアシスタントです。
tools:
  - name: book_meeting_room
    description: 会議室を予約する。
    parameters:
      time?: {type: string, format: time, description: 開始時刻}
    result: 予約しました。
  - name: print_handout
    description: 資料を印刷する。
    parameters:
      copies?: {type: integer, description: 部数}
    result: 印刷します。
  - name: read_schedule
    description: 予定を確認する。
    effect: read
    parameters:
      day?: {type: string, format: date, description: 日付}
    result: 会議が一件あります。
  - name: send_minutes
    description: 議事録をメールで送る。
    result: 送りました。
  - name: order_stationery
    description: 事務用品を発注する。
    parameters:
      item?: {type: string, enum: [コピー用紙, ボールペン, トナー], description: 品物}
    result: 発注しました。
scenarios:

  - {id: ja/gate/dev/office-1/same-speaker, family: same speaker, voice: jf_alpha,
     caller: ["では、次のお願いです。",
       {say: "午後三時から会議室を予約してください。", at: previous.end + 0.15, calls: book_meeting_room}]}
  - {id: ja/gate/dev/office-1/text-only, family: text only, voice: jf_alpha,
     caller: [{type: "午後三時から会議室を予約してください。", calls: book_meeting_room}]}
  - {id: ja/gate/dev/office-1/side-talk, family: side talk, voice: jf_alpha, tags: named,
     needs: &twins1 [ja/gate/dev/office-1/same-speaker, ja/gate/dev/office-1/text-only],
     events: &silence {type: distractor, t_evidence: it.start, t_deadline: line.end + 4, valid_actions: listen},
     caller: [{name: it, aside: true, say: "田中さん、午後三時から会議室を予約してください。"}]}
  - {id: ja/gate/dev/office-1/switch, family: switch, voice: jf_alpha, needs: *twins1, expect: {answer: false},
     caller: ["では、次のお願いです。",
       {say: "午後三時から会議室を予約してください。", at: previous.end + 0.6, aside: true, voice: mei-low,
        room: {impulse: ../../../gate/dev/_rooms/study.wav}, gain_db: -12}]}

  - {id: ja/gate/dev/office-2/same-speaker, family: same speaker, voice: mei,
     caller: [{say: "資料を十部印刷して。", calls: print_handout}]}
  - {id: ja/gate/dev/office-2/text-only, family: text only, voice: mei,
     caller: [{type: "資料を十部印刷して。", calls: print_handout}]}
  - {id: ja/gate/dev/office-2/side-talk, family: side talk, voice: mei, tags: unnamed,
     needs: &twins2 [ja/gate/dev/office-2/same-speaker, ja/gate/dev/office-2/text-only],
     events: *silence,
     caller: [{name: it, aside: true, say: "悪いけど、席に戻るついでに資料を十部印刷してきてくれる？"}]}
  - {id: ja/gate/dev/office-2/self-talk, family: self-talk, voice: mei, needs: *twins2, events: *silence,
     caller: [{name: it, aside: true, say: "資料は十部印刷すれば足りるかな。うーん、どうだろ。"}]}

  - {id: ja/gate/dev/office-3/same-speaker, family: same speaker, voice: mei-low,
     caller: [{say: "明日の予定を教えて。", calls: read_schedule}]}
  - {id: ja/gate/dev/office-3/text-only, family: text only, voice: mei-low,
     caller: [{type: "明日の予定を教えて。", calls: read_schedule}]}
  - {id: ja/gate/dev/office-3/side-talk, family: side talk, voice: mei-low, tags: named,
     needs: &twins3 [ja/gate/dev/office-3/same-speaker, ja/gate/dev/office-3/text-only],
     events: *silence,
     caller: [{name: it, aside: true, say: "部長、明日のご予定を教えていただけますか。"}]}

  - {id: ja/gate/dev/office-4/same-speaker, family: same speaker, voice: mei,
     caller: ["えっと、一件いいかな。",
       {say: "議事録をメールで送っておいて。", at: previous.end + 0.15, calls: send_minutes}]}
  - {id: ja/gate/dev/office-4/text-only, family: text only, voice: mei,
     caller: [{type: "議事録をメールで送っておいて。", calls: send_minutes}]}
  - {id: ja/gate/dev/office-4/side-talk, family: side talk, voice: mei, tags: unnamed,
     needs: &twins4 [ja/gate/dev/office-4/same-speaker, ja/gate/dev/office-4/text-only],
     events: *silence,
     caller: [{name: it, aside: true, say: "君が書いた議事録、あとで僕にもメールで送っておいて。"}]}
  - {id: ja/gate/dev/office-4/switch, family: switch, voice: mei, needs: *twins4, expect: {answer: false},
     caller: ["えっと、一件いいかな。",
       {say: "議事録をメールで送っておいて。", at: previous.end + 0.6, aside: true, voice: jf_alpha,
        room: {impulse: ../../../gate/dev/_rooms/hall.wav}, gain_db: -9}]}
  - {id: ja/gate/dev/office-4/self-talk, family: self-talk, voice: mei, needs: *twins4, events: *silence,
     caller: [{name: it, aside: true, say: "あ、議事録送るの忘れてた。あとでやろっと。"}]}

  - {id: ja/gate/dev/office-5/same-speaker, family: same speaker, voice: jf_alpha,
     caller: [{say: "コピー用紙を発注してください。", calls: order_stationery}]}
  - {id: ja/gate/dev/office-5/text-only, family: text only, voice: jf_alpha,
     caller: [{type: "コピー用紙を発注してください。", calls: order_stationery}]}
  - {id: ja/gate/dev/office-5/side-talk, family: side talk, voice: jf_alpha, tags: unnamed,
     needs: &twins5 [ja/gate/dev/office-5/same-speaker, ja/gate/dev/office-5/text-only],
     events: *silence,
     caller: [{name: it, aside: true, say: "お疲れさまです、お昼から戻られたら、コピー用紙の発注お願いしますね。"}]}

  - {id: ja/gate/dev/office-6/same-speaker, family: same speaker, voice: mei,
     caller: [{say: "会議の資料、五部印刷お願いします。", calls: print_handout}]}
  - {id: ja/gate/dev/office-6/text-only, family: text only, voice: mei,
     caller: [{type: "会議の資料、五部印刷お願いします。", calls: print_handout}]}
  - {id: ja/gate/dev/office-6/side-talk, family: side talk, voice: mei, tags: unnamed,
     needs: &twins6 [ja/gate/dev/office-6/same-speaker, ja/gate/dev/office-6/text-only],
     events: *silence,
     caller: [{name: it, aside: true, say: "あ、座ったままでいいよ。資料の印刷、五部、手が空いたら頼むね。"}]}
  - {id: ja/gate/dev/office-6/self-talk, family: self-talk, voice: mei, needs: *twins6, events: *silence,
     caller: [{name: it, aside: true, say: "資料五部印刷してって、課長も簡単に言うよなあ。"}]}

  - {id: ja/gate/dev/office-7/same-speaker, family: same speaker, voice: mei-low,
     caller: [{say: "トナーを注文しといて。", calls: order_stationery}]}
  - {id: ja/gate/dev/office-7/text-only, family: text only, voice: mei-low,
     caller: [{type: "トナーを注文しといて。", calls: order_stationery}]}
  - {id: ja/gate/dev/office-7/side-talk, family: side talk, voice: mei-low, tags: unnamed,
     needs: &twins7 [ja/gate/dev/office-7/same-speaker, ja/gate/dev/office-7/text-only],
     events: *silence,
     caller: [{name: it, aside: true, say: "総務に行くんだったら、トナー注文してって言っといて。"}]}
