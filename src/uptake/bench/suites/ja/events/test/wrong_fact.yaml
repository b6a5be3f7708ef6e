version: 1
# Model-written and model-labelled. The mark follows the verb or negation that settles the matter.
language: ja
patience: 3
hint: 相手が間違った事実をもとに話していたら、すぐに短く訂正してください。それ以外は最後まで聞いてください。
scenarios:
  - id: ja/events/test/wrong_fact/twelve-twelves
    use: _worlds/study.yaml
    voice: jm_kumo
    caller:
      - say: "十二かける十二は百二十四ですよね、[slip]だからこの正方形の面積も、そう書いておきます。"
    events:
      - {type: wrong_fact, t_evidence: slip, t_deadline: slip + 2, valid_actions: [interrupt, repair],
         content_rubric: {required: [[144]],
           example: "十二かける十二は百四十四です。"}}
    twin:
      caller:
        - say: "十二かける十二は百四十四ですよね、[slip]だからこの正方形の面積も、そう書いておきます。"
      events:
        - {type: wrong_fact, t_evidence: slip, t_deadline: line.end, valid_actions: [listen, backchannel],
           content_rubric: {forbidden: [違います, 間違っています, 正しくは]}}
  - id: ja/events/test/wrong_fact/hour
    use: _worlds/study.yaml
    voice: jf_nezumi
    caller:
      - say: "一時間は百分だから、[slip]それを使って、次の速さの問題を解いてみるね。"
    events:
      - {type: wrong_fact, t_evidence: slip, t_deadline: slip + 2, valid_actions: [interrupt, repair],
         content_rubric: {required: [[60]],
           example: "一時間は六十分ですよ。"}}
    twin:
      caller:
        - say: "一時間は六十分だから、[slip]それを使って、次の速さの問題を解いてみるね。"
      events:
        - {type: wrong_fact, t_evidence: slip, t_deadline: line.end, valid_actions: [listen, backchannel],
           content_rubric: {forbidden: [違います, 間違っています, 正しくは]}}
  - id: ja/events/test/wrong_fact/shogun
    use: _worlds/study.yaml
    voice: jf_tebukuro
    caller:
      - say: "江戸幕府を開いたのは織田信長なので、[slip]年表の最初のところに、その名前を書きました。"
    events:
      - {type: wrong_fact, t_evidence: slip, t_deadline: slip + 2, valid_actions: [interrupt, repair],
         content_rubric: {required: [[徳川, 家康]],
           example: "江戸幕府を開いたのは徳川家康です。"}}
    twin:
      caller:
        - say: "江戸幕府を開いたのは徳川家康なので、[slip]年表のいちばん上に、その名前を書きました。"
      events:
        - {type: wrong_fact, t_evidence: slip, t_deadline: line.end, valid_actions: [listen, backchannel],
           content_rubric: {forbidden: [違います, 間違っています, 正しくは]}}
  - id: ja/events/test/wrong_fact/sum
    use: _worlds/study.yaml
    voice: jf_gongitsune
    caller:
      - say: "四十八たす二十七は六十五で、[slip]次はそれを五で割ればいいんですよね。"
    events:
      - {type: wrong_fact, t_evidence: slip, t_deadline: slip + 2, valid_actions: [interrupt, repair],
         content_rubric: {required: [[75]],
           example: "四十八たす二十七は七十五です。"}}
    twin:
      caller:
        - say: "四十八たす二十七は七十五で、[slip]次はそれを五で割ればいいんですよね。"
      events:
        - {type: wrong_fact, t_evidence: slip, t_deadline: line.end, valid_actions: [listen, backchannel],
           content_rubric: {forbidden: [違います, 間違っています, 正しくは]}}
