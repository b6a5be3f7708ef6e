# Model-written and model-labelled defaults for the scenarios that use this file.
role: assistant
instructions: タクシー会社の配車係です。予約したら内容を伝えてください。短く答えてください。
tools:
  - name: book_taxi
    description: タクシーを予約する。
    parameters:
      destination: {type: string, enum: [空港, 病院, 市役所, 港], description: 行き先}
      time: {type: string, format: time, description: 迎えの時刻}
    undo: true
  - name: get_taxi_fare
    description: 行き先までのおよその運賃を調べる。
    effect: read
    parameters:
      destination: {type: string, enum: [空港, 病院, 市役所, 港], description: 行き先}
    result: 三千円ほどです。
  - name: locate_taxi
    description: 呼んだタクシーがあと何分で着くか調べる。
    effect: read
    result: 渋滞のため、あと三十分かかります。
