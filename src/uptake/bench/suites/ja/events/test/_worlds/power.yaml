# Model-written and model-labelled defaults for the scenarios that use this file.
role: assistant
instructions: 電力会社のお客様窓口です。調べた内容は省かずに伝えてください。
tools:
  - name: get_power_bill
    description: 今月の電気代を調べる。
    effect: read
    result: 今月は二万三千円です。
  - name: check_power_cut
    description: 停電がいつ復旧するか調べる。
    effect: read
    result: 復旧は明日の朝になる見込みです。
  - name: explain_tariffs
    description: 料金プランの種類を調べる。
    effect: read
    result: "プランは三種類ございます。\
      標準プランは、一日中同じ単価です。\
      夜間プランは、夜十一時から翌朝七時までがお安くなります。\
      三つ目は、太陽光や風力で作った電気をお届けする、環境プランです。"
  - name: get_saving_tips
    description: 節電のコツを調べる。
    effect: read
    result: "まず、エアコンのフィルターを月に二回ほど掃除してください。\
      冷蔵庫には物を詰め込みすぎないようにします。\
      使っていない家電は、コンセントから抜いておきましょう。\
      最後に、夏の昼間はカーテンやすだれで日差しを防ぐと効果的です。"
  - name: explain_breaker_reset
    description: ブレーカーが落ちたときの戻し方を調べる。
    effect: read
    result: "はじめに、使っていた電気製品のスイッチをすべて切ってください。\
      次に、玄関や洗面所の上にある分電盤のふたを開けます。\
      下がっているつまみを、上に戻してください。\
      何度も落ちる場合は、漏電のおそれがあるので点検をご依頼ください。"
