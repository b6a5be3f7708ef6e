# Model-written and model-labelled.
- subject: project tickets
  tools:
    create_ticket:
      about: [Open a ticket., チケットを起票します。]
      effect: write
      takes:
        title: [string, Summary, 件名]
        body?: [string, Details, 詳細]
        priority?: [{low: 低, normal: 中, high: 高}, Priority, 優先度]
        due?: [date, Deadline, 期限]
    assign:
      about: [Give a ticket to someone., チケットの担当者を設定します。]
      effect: write
      takes:
        id: [string, Ticket key, チケット番号]
        user: [string, Assignee, 担当者]
    transition:
      about: ['Change a ticket''s state.', チケットの状態を変更します。]
      effect: write
      takes:
        id: [string, Ticket key, チケット番号]
        state: [{todo: 未着手, doing: 対応中, review: レビュー待ち, done: 完了}, New state, 状態]
    search_tickets:
      about: [Search tickets., チケットを検索します。]
      effect: read
      takes:
        q?: [string, Keyword, キーワード]
        assignee?: [string, Whose tickets, 担当者]
        include_closed?: [boolean, Include finished ones, 完了済みも含めるかどうか]
    log_work:
      about: [Record time spent., 作業時間を記録します。]
      effect: write
      takes:
        id: [string, Ticket key, チケット番号]
        hours: [number, Hours, 時間数]
    sprint_progress:
      about: [How the present sprint is going., 現在のスプリントの進捗を返します。]
      effect: read
      takes: {}
  requests:
    - [ログイン画面が固まる、っていうチケット切って。優先度は高で。, {create_ticket: {title: ログイン画面が固まる, priority: high}}]
    - [件名は利用規約の更新、詳細は法務の確認が必要、期限は来週の金曜で起票してください。, {create_ticket: {title: 利用規約の更新, body: 法務の確認が必要, due: 2026-05-29}}]
    - [全然急がないんだけど、アイコンの差し替えをタスクに積んどいて, {create_ticket: {title: アイコンの差し替え, priority: low}}]
    - [チケットを作りたいです。, {create_ticket: {}}]
    - [482番、村上さんに振って。, {assign: {id: '482', user: 村上}}]
    - [近藤さんが3日休みなので、WEB215は石川さんにお願いします。, {assign: {id: 'WEB215', user: 石川}}]
    - [1307終わりました、クローズして。, {transition: {id: '1307', state: done}}]
    - [API66、今から着手します, {transition: {id: 'API66', state: doing}}]
    - [プルリク出したんで、920をレビュー待ちに。, {transition: {id: '920', state: review}}]
    - [決済に関するチケットある？終わったのも含めて。, {search_tickets: {q: 決済, include_closed: true}}]
    - [長田さんが今抱えてるタスクを見せて、完了したのは除いて。, {search_tickets: {assignee: 長田, include_closed: false}}]
    - [文字化けで検索, {search_tickets: {q: 文字化け}}]
    - [355に2時間半付けといて。, {log_work: {id: '355', hours: 2.5}}]
    - [工数入力、3時間、チケットはDB14です。, {log_work: {id: 'DB14', hours: 3}}]
    - [今のスプリント、間に合いそう？, {sprint_progress: {}}]
    - [バーンダウンどんな感じですか。, {sprint_progress: {}}]
    - [通知が届かない、で起票、優先度は中、いや高。, {create_ticket: {title: 通知が届かない, priority: high}}]
    - [手順書の作成をチケットにして、期限は月曜、あ、火曜で。, {create_ticket: {title: 手順書の作成, due: 2026-05-26}}]
    - [611を佐々木さん、じゃなくて佐野さんにアサイン。, {assign: {id: '611', user: 佐野}}]
    - [740、間違えた、704の担当を井上さんに。, {assign: {id: '704', user: 井上}}]
    - [1520を完了に、あ、まだレビューがあった、レビュー待ちに。, {transition: {id: '1520', state: review}}]
    - [268、あ違う、286を未着手に戻して。, {transition: {id: '286', state: todo}}]
    - [検索、えー、アップロード、じゃなくてダウンロードのチケット。, {search_tickets: {q: ダウンロード}}]
    - [893に4時間、やっぱり5時間で記録して。, {log_work: {id: '893', hours: 5}}]
    - [河合さんの、ごめん、川口さんのチケット一覧。, {search_tickets: {assignee: 川口}}]
    - [チケット起こして。, 件名は、検索が遅い。, {create_ticket: {title: 検索が遅い}}]
    - [417の担当を変えたい。, 望月さんで。, {assign: {id: '417', user: 望月}}]
    - [1088に1.5時間付けて。, あ、2時間だった。, {log_work: {id: '1088', hours: 2}}]
    - [請求のチケットを探して。, クローズ済みも入れて。, {search_tickets: {q: 請求, include_closed: true}}]
    - [530を完了にして、531を対応中にして。, {transition: {id: '530', state: done}}, {transition: {id: '531', state: doing}}]
    - [972を大西さんに割り当てて、6時間記録しといて。, {assign: {id: '972', user: 大西}}, {log_work: {id: '972', hours: 6}}]
    - [スプリントの進捗と、本田さんのチケットを教えて。, {sprint_progress: {}}, {search_tickets: {assignee: 本田}}]
    - [画像が出ない、で起票して、あ、もう同じのがあった、いいです。]
    - [649はまだクローズしないで。]
    - [あのバグ、原因はタイポだったらしいよ。]
    - [312は昨日完了にしておきました。]
    - [アジャイルとスクラムって何が違うの？]
    - [見積もりって、だいたい2倍かかるよね。]
    - [ランチのお店を予約して。]
    - [今回のリリースは平和でしたね。]
- subject: servers and cloud
  tools:
    restart_host:
      about: [Reboot a server., サーバーを再起動します。]
      effect: write
      takes:
        host: [string, Host name, ホスト名]
        force?: [boolean, Do not wait for a clean shutdown, 強制するかどうか]
    scale:
      about: [Set the autoscaling limits of a service., サービスの台数の範囲を設定します。]
      effect: write
      takes:
        svc: [string, Service, サービス名]
        min?: [integer, Fewest instances, 最小台数]
        max?: [integer, Most instances, 最大台数]
    deploy:
      about: [Release a service., サービスをデプロイします。]
      effect: write
      takes:
        svc: [string, Service, サービス名]
        env: [{dev: 開発, staging: ステージング, prod: 本番}, Environment, 環境]
        at?: [time, When, 実行時刻]
    get_metric:
      about: ['Read a server''s load.', サーバーのメトリクスを取得します。]
      effect: read
      takes:
        host: [string, Host name, ホスト名]
        metric: [{cpu: CPU, memory: メモリ, disk: ディスク, network: 通信量}, What to read, 項目]
        window_min?: [integer, Minutes to look back, さかのぼる時間（分）]
    grep_logs:
      about: [Search the logs., ログを検索します。]
      effect: read
      takes:
        pattern: [string, Text to look for, 検索する文字列]
        limit?: [integer, Most lines to return, 最大件数]
    active_alerts:
      about: [List the alerts that are firing., 発生中のアラートを一覧します。]
      effect: read
      takes: {}
  requests:
    - [WEB01を再起動して。, {restart_host: {host: 'WEB01'}}]
    - [5分待っても応答がないから、DB2を強制リブート。, {restart_host: {host: 'DB2', force: true}}]
    - [踏み台サーバー、立ち上げ直してください、強制じゃなくていいです。, {restart_host: {host: 踏み台サーバー, force: false}}]
    - [再起動をかけたいんだけど, {restart_host: {}}]
    - [検索APIを最小3台、最大10台にして。, {scale: {svc: 検索API, min: 3, max: 10}}]
    - [20時からセールなので、カートは40台まで増やせるようにしといて。, {scale: {svc: カート, max: 40}}]
    - [最低でも二台は動かしておいて、認証を。, {scale: {svc: 認証, min: 2}}]
    - [フロントエンドをステージングにデプロイ。, {deploy: {svc: フロントエンド, env: staging}}]
    - [夜10時に、決済を本番に出してください。, {deploy: {svc: 決済, env: prod, at: '22:00'}}]
    - [開発環境に上げといて、管理画面, {deploy: {svc: 管理画面, env: dev}}]
    - [APP3のCPU、直近30分どうなってる？, {get_metric: {host: 'APP3', metric: cpu, window_min: 30}}]
    - [ファイルサーバーの空き容量って大丈夫ですか。, {get_metric: {host: ファイルサーバー, metric: disk}}]
    - [ログからタイムアウトを探して、20件まで。, {grep_logs: {pattern: タイムアウト, limit: 20}}]
    - [接続拒否ってログに出てない？, {grep_logs: {pattern: 接続拒否}}]
    - [今なんかアラート鳴ってる？, {active_alerts: {}}]
    - [障害は起きてませんか, {active_alerts: {}}]
    - [WEB03、じゃなくてWEB04を再起動。, {restart_host: {host: 'WEB04'}}]
    - [GW1を強制で再起動、いや、強制はなしで。, {restart_host: {host: 'GW1', force: false}}]
    - [配信を最小2、最大8、あ、最大は12で。, {scale: {svc: 配信, min: 2, max: 12}}]
    - [通知、間違えた、集計の最小台数を4に。, {scale: {svc: 集計, min: 4}}]
    - [バックエンドを本番、あ違う違う、ステージングにデプロイして。, {deploy: {svc: バックエンド, env: staging}}]
    - [在庫APIを本番に18時、やっぱり19時半にリリース。, {deploy: {svc: 在庫API, env: prod, at: '19:30'}}]
    - [DB1のCPU、ごめん、メモリを見せて。, {get_metric: {host: 'DB1', metric: memory}}]
    - [LB2のトラフィック、過去10分、いや1時間で。, {get_metric: {host: 'LB2', metric: network, window_min: 60}}]
    - [ログで警告、じゃなくて例外を50件検索。, {grep_logs: {pattern: 例外, limit: 50}}]
    - [チャットをデプロイして。, 本番で。, {deploy: {svc: チャット, env: prod}}]
    - [メモリ使用率を見たい。, APP7。, {get_metric: {host: 'APP7', metric: memory}}]
    - [画像変換を最大6台に。, やっぱ9台。, {scale: {svc: 画像変換, max: 9}}]
    - [ログでデッドロックを検索。, 5件でいいよ。, {grep_logs: {pattern: デッドロック, limit: 5}}]
    - [WEB05とWEB06、両方再起動して。, {restart_host: {host: 'WEB05'}}, {restart_host: {host: 'WEB06'}}]
    - [アラート一覧と、DB3のディスク使用量を出して。, {active_alerts: {}}, {get_metric: {host: 'DB3', metric: disk}}]
    - [予約APIをステージングに出して、ログでエラーを探して。, {deploy: {svc: 予約API, env: staging}}, {grep_logs: {pattern: エラー}}]
    - [DB1を再起動、あ、待って、バックアップ中だ、やめて。]
    - [今日は決済を本番にデプロイしないでください。]
    - [昨日の障害、復旧まで3時間かかったんだよね。]
    - [WEB02はさっき再起動しました。]
    - [コンテナと仮想マシンの違いって何？]
    - [円安でクラウド代がきついなあ。]
    - [プリンターのトナーを注文して。]
    - [金曜の夕方のリリースは怖いよね。]
- subject: ski and golf
  tools:
    book_tee_time:
      about: [Book a round of golf., ゴルフのスタート枠を予約します。]
      effect: write
      takes:
        course: [string, Golf course, ゴルフ場]
        date: [date, Day, プレー日]
        tee?: [time, Starting time, スタート時刻]
        players?: [integer, Players, 人数]
        caddie?: [boolean, With a caddie, キャディ付きかどうか]
    snow_report:
      about: [Snow depth and open lifts at a resort., スキー場の積雪とリフトの運行状況を調べます。]
      effect: read
      takes:
        resort: [string, Ski resort, スキー場]
    buy_lift_pass:
      about: [Buy lift passes., リフト券を購入します。]
      effect: write
      takes:
        kind: [{day: 1日券, half_day: 半日券, night: ナイター券, season: シーズン券}, Kind of pass, 券種]
        adults?: [integer, Adults, 大人の人数]
        kids?: [integer, Children, 子どもの人数]
    rent_gear:
      about: [Hire equipment., 用具をレンタルします。]
      effect: write
      takes:
        gear: [{ski: スキー, snowboard: スノーボード, clubs: ゴルフクラブ, wear: ウェア}, Equipment, 用具]
        height_cm?: [integer, Height, 身長]
        shoe_cm?: [number, Shoe size, 靴のサイズ]
    record_score:
      about: [Save a golf score., ゴルフのスコアを記録します。]
      effect: write
      takes:
        out: [integer, Front nine, 前半のスコア]
        in: [integer, Back nine, 後半のスコア]
    my_bookings:
      about: [List my reservations., 予約の一覧を返します。]
      effect: read
      takes: {}
  requests:
    - [土曜に富士桜で、4人、8時スタートで取れますか。, {book_tee_time: {course: 富士桜, date: 2026-05-23, tee: '08:00', players: 4}}]
    - [接待なんでキャディさん付きで、6月11日に霞台カントリーを予約したい。, {book_tee_time: {course: 霞台カントリー, date: 2026-06-11, caddie: true}}]
    - [明日、那須高原、セルフで2名, {book_tee_time: {course: 那須高原, date: 2026-05-21, players: 2, caddie: false}}]
    - [ゴルフの予約をお願いしたいんですが。, {book_tee_time: {}}]
    - [月山ってまだ雪ありますか？, {snow_report: {resort: 月山}}]
    - [3時間かけて行くんで、かぐらのリフトが動いてるか知りたい, {snow_report: {resort: かぐら}}]
    - [1日券を大人2枚、子ども3枚ください。, {buy_lift_pass: {kind: day, adults: 2, kids: 3}}]
    - [夜だけ滑りたいんで、リフト券を大人ひとり分。, {buy_lift_pass: {kind: night, adults: 1}}]
    - [小学生2人と大人1人、午前中だけのリフト券で。, {buy_lift_pass: {kind: half_day, adults: 1, kids: 2}}]
    - [スノボ借りたいです、身長172、足は26.5です。, {rent_gear: {gear: snowboard, height_cm: 172, shoe_cm: 26.5}}]
    - [手ぶらで行くので、クラブのレンタルお願いします。, {rent_gear: {gear: clubs}}]
    - [靴は23センチ、背は155センチ、スキーのセットを貸して, {rent_gear: {gear: ski, height_cm: 155, shoe_cm: 23}}]
    - [前半48、後半45で付けといて。, {record_score: {out: 48, in: 45}}]
    - [やっと100切った！インが47、アウトが51、記録して。, {record_score: {out: 51, in: 47}}]
    - [私の予約ってどうなってましたっけ。, {my_bookings: {}}]
    - [次のラウンド、いつ入れてた？, {my_bookings: {}}]
    - [日曜、いや来週の日曜に、筑波国際を3人で予約。, {book_tee_time: {course: 筑波国際, date: 2026-05-31, players: 3}}]
    - [房総カントリーを金曜の7時半、あ、8時半スタートで。, {book_tee_time: {course: 房総カントリー, date: 2026-05-22, tee: '08:30'}}]
    - [6月6日に伊豆高原で4人、ごめんなさい、1人来られなくて3人でした。, {book_tee_time: {course: 伊豆高原, date: 2026-06-06, players: 3}}]
    - [白馬、じゃなくて志賀高原の積雪は？, {snow_report: {resort: 志賀高原}}]
    - [半日券、やっぱり1日券を大人3枚。, {buy_lift_pass: {kind: day, adults: 3}}]
    - [ナイター券、大人2人子ども1人、間違えた、子ども2人。, {buy_lift_pass: {kind: night, adults: 2, kids: 2}}]
    - [スキー、あ違う、ボードをレンタルで、身長は168です。, {rent_gear: {gear: snowboard, height_cm: 168}}]
    - [スキー借ります、足は27、いや27.5センチ。, {rent_gear: {gear: ski, shoe_cm: 27.5}}]
    - [スコア、前半44、後半50、あ、前半は46だった。, {record_score: {out: 46, in: 50}}]
    - [赤城カントリーを予約したいです。, 28日で、4人です。, {book_tee_time: {course: 赤城カントリー, date: 2026-05-28, players: 4}}]
    - [シーズン券を買いたい。, 大人1枚。, {buy_lift_pass: {kind: season, adults: 1}}]
    - [ウェアを借りたいです、身長160。, あ、163でした。, {rent_gear: {gear: wear, height_cm: 163}}]
    - [ゲレンデの状況を教えて。, ニセコ。, {snow_report: {resort: ニセコ}}]
    - [蔵王と安比の雪の状態を教えて。, {snow_report: {resort: 蔵王}}, {snow_report: {resort: 安比}}]
    - [1日券を大人1枚と、スキーのレンタルもお願いします。, {buy_lift_pass: {kind: day, adults: 1}}, {rent_gear: {gear: ski}}]
    - [月曜に箱根湖畔を2人で予約して、クラブも借りたいです。, {book_tee_time: {course: 箱根湖畔, date: 2026-05-25, players: 2}}, {rent_gear: {gear: clubs}}]
    - [土曜にゴルフの予約を、あ、雨みたいだからやめときます。]
    - [ウェアは持ってるので借りなくていいです。]
    - [この前、池に3回も入れちゃってさ。]
    - [リフト券はもうコンビニで買いました。]
    - [スライスってどうやったら直るんですかね。]
    - [学生の頃は毎週滑りに行ってたなあ。]
    - [帰りの高速の渋滞を調べて。]
    - [パターを新しくしたんですよ。]
- subject: hot-spring inn
  tools:
    check_rooms:
      about: [Look for vacant rooms., 空室を検索します。]
      effect: read
      takes:
        check_in: [date, Arrival day, 宿泊日]
        nights?: [integer, Nights, 泊数]
        guests?: [integer, Guests, 人数]
        max_price?: [integer, Most per person in yen, 一人あたりの上限金額]
    reserve_room:
      about: [Book a room., 客室を予約します。]
      effect: write
      takes:
        name: [string, 'Guest''s name', 代表者名]
        check_in: [date, Arrival day, 宿泊日]
        plan?: [{two_meals: 二食付き, breakfast: 朝食のみ, room_only: 素泊まり}, Meals, プラン]
        open_air_bath?: [boolean, Room with its own outdoor bath, 露天風呂付き客室かどうか]
    book_private_bath:
      about: [Reserve the private bath., 貸切風呂を予約します。]
      effect: write
      takes:
        start: [time, Starting time, 開始時刻]
        minutes?: [integer, Length, 利用時間（分）]
    set_dinner:
      about: [Set the time and place of dinner., 夕食の時刻と場所を指定します。]
      effect: write
      takes:
        time: [time, Time, 時刻]
        in_room?: [boolean, Served in the room, 部屋食かどうか]
        avoid?: [strings, Foods to leave out, 抜いてほしい食材]
    request_shuttle:
      about: [Ask to be met by the shuttle., 送迎を依頼します。]
      effect: write
      takes:
        pickup: [string, Meeting place, 迎えの場所]
        time?: [time, Time, 時刻]
        pax?: [integer, Passengers, 人数]
    bring_item:
      about: [Have something brought to the room., 備品を客室に届けます。]
      effect: write
      takes:
        item: [string, What to bring, 品物]
        qty?: [integer, How many, 数]
        room?: [string, Room, 部屋]
  requests:
    - [来週の土曜から2泊、4人なんですけど、お部屋空いてますか。, {check_rooms: {check_in: 2026-05-30, nights: 2, guests: 4}}]
    - [結婚30周年で、7月7日に泊まりたいんですが、3万円以内で空きはあります？, {check_rooms: {check_in: 2026-07-07, max_price: 30000}}]
    - [今夜、ふたり、空いてる？, {check_rooms: {check_in: 2026-05-20, guests: 2}}]
    - [6月13日、二食付きで予約お願いします。名前は篠原です。, {reserve_room: {name: 篠原, check_in: 2026-06-13, plan: two_meals}}]
    - [矢野と申します、金曜に露天風呂付きのお部屋を取りたいです。, {reserve_room: {name: 矢野, check_in: 2026-05-22, open_air_bath: true}}]
    - [明日、食事なしで予約を。部屋に露天はなくていいです。辻です, {reserve_room: {name: 辻, check_in: 2026-05-21, plan: room_only, open_air_bath: false}}]
    - [宿泊の予約をしたいんですけど。, {reserve_room: {}}]
    - [貸切風呂、夜9時から45分お願いできますか。, {book_private_bath: {start: '21:00', minutes: 45}}]
    - [1歳の子がいるので、4時半に家族風呂を使いたいです, {book_private_bath: {start: '16:30'}}]
    - [夕食は6時半に、お部屋でいただきたいです。, {set_dinner: {time: '18:30', in_room: true}}]
    - [晩ご飯は7時で、えびとかには抜いてください。, {set_dinner: {time: '19:00', avoid: [えび, かに]}}]
    - [夕飯、18時に食事処のほうで。, {set_dinner: {time: '18:00', in_room: false}}]
    - [3時に湯本駅に着くので、迎えに来てもらえますか、5人です。, {request_shuttle: {pickup: 湯本駅, time: '15:00', pax: 5}}]
    - [バスターミナルまで送迎お願いします, {request_shuttle: {pickup: バスターミナル}}]
    - [桔梗の間ですけど、バスタオルを2枚持ってきてください。, {bring_item: {item: バスタオル, qty: 2, room: 桔梗の間}}]
    - [加湿器って貸してもらえます？402号室です。, {bring_item: {item: 加湿器, room: '402'}}]
    - [6月20日、いや27日に、3人で空室ありますか。, {check_rooms: {check_in: 2026-06-27, guests: 3}}]
    - [日曜から1泊で2万円、あ、2万5000円まででお部屋探して。, {check_rooms: {check_in: 2026-05-24, nights: 1, max_price: 25000}}]
    - [8月10日に素泊まり、やっぱり朝ご飯だけ付けて予約、名前は関口です。, {reserve_room: {name: 関口, check_in: 2026-08-10, plan: breakfast}}]
    - [土曜の予約を、名前は私、早川、あ、主人の名前で、早川誠でお願いします。, {reserve_room: {name: 早川誠, check_in: 2026-05-23}}]
    - [貸切を20時、じゃなくて22時から。, {book_private_bath: {start: '22:00'}}]
    - [夕食は6時、間違えました、7時半で部屋食にしてください。, {set_dinner: {time: '19:30', in_room: true}}]
    - [2時に温泉口、あ違う、中央口にお迎えを、2人です。, {request_shuttle: {pickup: 中央口, time: '14:00', pax: 2}}]
    - [枕をひとつ、いや、ふたつお願いします。, {bring_item: {item: 枕, qty: 2}}]
    - [浴衣、ごめんなさい、羽織を305号室に。, {bring_item: {item: 羽織, room: '305'}}]
    - [26日に空いてるお部屋ありますか。, 6人で、2泊です。, {check_rooms: {check_in: 2026-05-26, guests: 6, nights: 2}}]
    - [6月5日に予約したいです。, 大久保です。, {reserve_room: {name: 大久保, check_in: 2026-06-05}}]
    - [貸切風呂を17時から。, あ、17時半からにしてください。, {book_private_bath: {start: '17:30'}}]
    - [下呂駅まで迎えをお願いします。, 4時10分に着きます。, {request_shuttle: {pickup: 下呂駅, time: '16:10'}}]
    - [夕食は18時で、貸切風呂は20時半からお願いします。, {set_dinner: {time: '18:00'}}, {book_private_bath: {start: '20:30'}}]
    - [毛布を1枚と、歯ブラシを3本ください。, {bring_item: {item: 毛布, qty: 1}}, {bring_item: {item: 歯ブラシ, qty: 3}}]
    - [29日に根本で予約して、修善寺駅への送迎も頼みたいです。, {reserve_room: {name: 根本, check_in: 2026-05-29}}, {request_shuttle: {pickup: 修善寺駅}}]
    - [駅まで迎えを、あ、歩いて5分なんですね、じゃあ結構です。]
    - [貸切風呂は予約しなくて大丈夫です。]
    - [いいお湯でした、肌がすべすべになりました。]
    - [タオルはさっき持ってきてもらいました。]
    - [こちらの建物は築何年ぐらいなんですか？]
    - [10年前にも一度泊まったことがあるんです。]
    - [帰りの特急の切符を取ってもらえますか。]
    - [川の音が聞こえて落ち着きますね。]
- subject: museum
  tools:
    buy_tickets:
      about: [Buy admission tickets., 入館券を購入します。]
      effect: write
      takes:
        date: [date, Day of the visit, 来館日]
        adult?: [integer, Adults, 一般の枚数]
        student?: [integer, Students, 学生の枚数]
        special?: [boolean, Include the special exhibition, 企画展も含めるかどうか]
    find_work:
      about: [Find where a work is shown., 作品の展示場所を調べます。]
      effect: read
      takes:
        title?: [string, Title of the work, 作品名]
        artist?: [string, Artist, 作者]
    join_tour:
      about: [Sign up for a guided tour., ガイドツアーに申し込みます。]
      effect: write
      takes:
        time: [time, Starting time, 開始時刻]
        lang?: [{ja: 日本語, en: 英語, zh: 中国語, sign: 手話}, Language, 言語]
        size?: [integer, People, 人数]
    opening_hours:
      about: [Opening hours on a day., 開館時間を調べます。]
      effect: read
      takes:
        day: [date, Day, 日付]
    current_exhibitions:
      about: [List what is on now., 開催中の展覧会を一覧します。]
      effect: read
      takes: {}
    borrow:
      about: [Borrow an aid for the visit., 館内の貸出品を予約します。]
      effect: write
      takes:
        what: [{audio_guide: 音声ガイド, wheelchair: 車椅子, stroller: ベビーカー}, What to borrow, 貸出品]
        n?: [integer, How many, 台数]
  requests:
    - [土曜のチケット、大人2枚と学生1枚ください。, {buy_tickets: {date: 2026-05-23, adult: 2, student: 1}}]
    - [明日、企画展も見られる券を一般3枚。, {buy_tickets: {date: 2026-05-21, adult: 3, special: true}}]
    - [6月10日にゼミの大学生12人で行きます、常設だけでいいので入館券を, {buy_tickets: {date: 2026-06-10, student: 12, special: false}}]
    - [前売り券を買いたいんですけど。, {buy_tickets: {}}]
    - [睡蓮ってどこに展示されてますか？, {find_work: {title: 睡蓮}}]
    - [北斎の作品は何階ですか, {find_work: {artist: 北斎}}]
    - [20年前に教科書で見た、黒田清輝の湖畔を見たいんですが、どの部屋でしょう。, {find_work: {title: 湖畔, artist: 黒田清輝}}]
    - [2時のガイドツアーに3人で参加したいです。, {join_tour: {time: '14:00', size: 3}}]
    - [カナダから友人が来てるので、11時の英語の解説ツアーに申し込めますか。, {join_tour: {time: '11:00', lang: en}}]
    - [手話のツアー、10時半の回、ひとり, {join_tour: {time: '10:30', lang: sign, size: 1}}]
    - [月曜って開いてますか？, {opening_hours: {day: 2026-05-25}}]
    - [仕事が6時に終わるんですけど、金曜は何時までやってます？, {opening_hours: {day: 2026-05-22}}]
    - [今どんな展示をやってるんですか。, {current_exhibitions: {}}]
    - [開催中の特別展を教えて, {current_exhibitions: {}}]
    - [祖母が90歳で足が悪いので、車椅子を1台お借りしたいです。, {borrow: {what: wheelchair, n: 1}}]
    - [イヤホンで解説が聞けるやつ、ふたつ貸してください。, {borrow: {what: audio_guide, n: 2}}]
    - [日曜、いや土曜の入館券を大人4枚。, {buy_tickets: {date: 2026-05-23, adult: 4}}]
    - [今日の券を一般2枚、学生2枚、あ、学生は3枚でした。, {buy_tickets: {date: 2026-05-20, adult: 2, student: 3}}]
    - [28日に大人1枚、企画展なしで、やっぱり企画展も付けてください。, {buy_tickets: {date: 2026-05-28, adult: 1, special: true}}]
    - [モネ、じゃなくてマネの絵はどこですか。, {find_work: {artist: マネ}}]
    - [風神雷神図、あ違う、松林図の展示場所を。, {find_work: {title: 松林図}}]
    - [1時、間違えた、3時のツアーに2人。, {join_tour: {time: '15:00', size: 2}}]
    - [4時のツアーを英語で、ごめんなさい、中国語でお願いします。, {join_tour: {time: '16:00', lang: zh}}]
    - [明日の、えっと、あさっての開館時間は？, {opening_hours: {day: 2026-05-22}}]
    - [車椅子、じゃなかった、ベビーカーを借りたいです。, {borrow: {what: stroller}}]
    - [大人2枚、チケットをお願いします。, 来週の水曜です。, {buy_tickets: {date: 2026-05-27, adult: 2}}]
    - [ガイドツアーに参加したいんですが。, 13時半の回で。, {join_tour: {time: '13:30'}}]
    - [音声ガイドを3台。, あ、4台にしてください。, {borrow: {what: audio_guide, n: 4}}]
    - [作品の場所を知りたいです。, ゴッホのひまわりです。, {find_work: {title: ひまわり, artist: ゴッホ}}]
    - [明日の券を大人2枚と、音声ガイドも2台お願いします。, {buy_tickets: {date: 2026-05-21, adult: 2}}, {borrow: {what: audio_guide, n: 2}}]
    - [今やってる展覧会と、日曜の開館時間を教えてください。, {current_exhibitions: {}}, {opening_hours: {day: 2026-05-24}}]
    - [ピカソと、それからロダンはどこにありますか。, {find_work: {artist: ピカソ}}, {find_work: {artist: ロダン}}]
    - [2時のツアーに、あ、時間がないのでやっぱりいいです。]
    - [音声ガイドは借りません。]
    - [去年の浮世絵展は2時間並びました。]
    - [チケットはもう持ってます。]
    - [印象派ってどういう意味なんですか？]
    - [この青、本物は全然違いますね。]
    - [近くのカフェを予約してもらえますか。]
    - [絵を見るのは好きなんですけど、描くのはさっぱりで。]
