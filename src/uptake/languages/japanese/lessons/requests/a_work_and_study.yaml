# Model-written and model-labelled.
- subject: expenses and leave
  tools:
    submit_expense:
      about: [Claim an expense., 経費を申請します。]
      effect: write
      takes:
        amount: [integer, Amount in yen, 金額]
        category?: [{transport: 交通費, lodging: 宿泊費, entertainment: 交際費, supplies: 消耗品費}, Kind of expense, 費目]
        spent_on?: [date, Day it was paid, 支払日]
        vendor?: [string, Who was paid, 支払先]
        receipt?: [boolean, Whether there is a receipt, 領収書の有無]
    request_leave:
      about: [Ask for time off., 休暇を申請します。]
      effect: write
      takes:
        start: [date, First day off, 開始日]
        end?: [date, Last day off, 終了日]
        half_day?: [boolean, Only half a day, 半休かどうか]
        reason?: [string, Reason, 理由]
    leave_balance:
      about: [Show the paid leave that is left., 有給休暇の残日数を表示します。]
      effect: read
      takes: {}
    log_overtime:
      about: [Record overtime., 残業時間を登録します。]
      effect: write
      takes:
        hours: [number, Hours worked, 時間数]
        date?: [date, Day, 日付]
    decide_request:
      about: [Approve or reject a colleague's request., 部下の申請を承認または却下します。]
      effect: write
      takes:
        applicant: [string, Who asked, 申請者]
        decision: [{approve: 承認, reject: 却下}, Decision, 判定]
  requests:
    - [昨日のタクシー代2380円、経費で落としたいんですけど。, {submit_expense: {amount: 2380, category: transport, spent_on: 2026-05-19}}]
    - [東横インに払った8900円を宿泊費で精算してください。領収書あります。, {submit_expense: {amount: 8900, category: lodging, vendor: 東横イン, receipt: true}}]
    - [先週の金曜、お客さん3人を接待した分、4万2000円で申請, {submit_expense: {amount: 42000, category: entertainment, spent_on: 2026-05-15}}]
    - [レシートなくしちゃったんだけど、文房具の660円って出しといてもらえる？, {submit_expense: {amount: 660, category: supplies, receipt: false}}]
    - [支払先はヨドバシ、金額は一万五千円、日付は5月11日。経費申請お願いします。, {submit_expense: {amount: 15000, vendor: ヨドバシ, spent_on: 2026-05-11}}]
    - [立て替えた分の精算をしたいです。, {submit_expense: {}}]
    - [あさって有休取ります。, {request_leave: {start: 2026-05-22}}]
    - [8月12日から8月14日までお休みをいただきたいです。理由は帰省で。, {request_leave: {start: 2026-08-12, end: 2026-08-14, reason: 帰省}}]
    - [通院のため明日は半休にしてください, {request_leave: {start: 2026-05-21, half_day: true, reason: 通院}}]
    - [来週の月曜、半日じゃなく丸一日休みで申請しといて。, {request_leave: {start: 2026-05-25, half_day: false}}]
    - [有給ってあと何日ある？, {leave_balance: {}}]
    - [9月に旅行したいんだけど、年休残ってたかな, {leave_balance: {}}]
    - [昨日の残業、2時間半でつけておいて。, {log_overtime: {hours: 2.5, date: 2026-05-19}}]
    - [時間外を3時間登録。, {log_overtime: {hours: 3}}]
    - [中山さんの申請、通しておいてください。, {decide_request: {applicant: 中山, decision: approve}}]
    - [あれは認められないな、差し戻して、原田くんのやつ。, {decide_request: {applicant: 原田, decision: reject}}]
    - [交通費1240円、あ、往復だから2480円で申請して。, {submit_expense: {amount: 2480, category: transport}}]
    - [5500円を交際費、じゃなくて消耗品費で上げてください。, {submit_expense: {amount: 5500, category: supplies}}]
    - [昨日のホテル代1万2000円を精算して。ごめんなさい、払ったのはおとといでした。, {submit_expense: {amount: 12000, category: lodging, spent_on: 2026-05-18}}]
    - [来週の火曜、いや木曜に休みを取りたい, {request_leave: {start: 2026-05-28}}]
    - [6月8日から6月10日まで休暇をお願いします。やっぱり6月12日までで。, {request_leave: {start: 2026-06-08, end: 2026-06-12}}]
    - [29日に休みます、理由は私用、えっと、法事にしといてください。, {request_leave: {start: 2026-05-29, reason: 法事}}]
    - [今日の残業は1時間、違う、1.5時間で入力。, {log_overtime: {hours: 1.5, date: 2026-05-20}}]
    - [柴田さん、間違えた、柴崎さんの申請を承認。, {decide_request: {applicant: 柴崎, decision: approve}}]
    - [横山さんの申請は却下、いや、今回は承認でいいです。, {decide_request: {applicant: 横山, decision: approve}}]
    - [新幹線代を経費で申請したいです。, 1万4170円です。, {submit_expense: {amount: 14170, category: transport}}]
    - [金曜に休暇を入れて。, あ、半休で。, {request_leave: {start: 2026-05-22, half_day: true}}]
    - [おとといの残業を登録して。, 4時間。, {log_overtime: {hours: 4, date: 2026-05-18}}]
    - [アスクルの3200円を精算してください。, すみません、3520円でした。, {submit_expense: {amount: 3520, vendor: アスクル}}]
    - [電車代680円と宿代9500円を申請して。, {submit_expense: {amount: 680, category: transport}}, {submit_expense: {amount: 9500, category: lodging}}]
    - [有休の残りを教えて。あと6月19日に休みを申請しといて。, {leave_balance: {}}, {request_leave: {start: 2026-06-19}}]
    - [酒井さんのは承認、宮崎さんのは却下で, {decide_request: {applicant: 酒井, decision: approve}}, {decide_request: {applicant: 宮崎, decision: reject}}]
    - [明日休みを申請、あ、大事な会議があるんだった。なしで。]
    - [昼の1500円は自腹にするから申請しなくていいよ。]
    - [先月の出張費はもう振り込まれてました。]
    - [連休明けは仕事がたまってつらい]
    - [うちの会社って創業何年でしたっけ？]
    - [部長、今週ずっと休んでるね。]
    - [リビングの電気を消して。]
    - [お先に失礼します。]
- subject: meeting rooms
  tools:
    find_room:
      about: [Find a free meeting room., 空いている会議室を探します。]
      effect: read
      takes:
        date?: [date, Day, 日付]
        from?: [time, Start time, 開始時刻]
        capacity?: [integer, Number of people, 収容人数]
        floor?: [integer, Floor, 階]
        projector?: [boolean, Needs a projector, プロジェクターの要否]
    reserve_room:
      about: [Reserve a named meeting room., 会議室を指定して予約します。]
      effect: write
      takes:
        room: [string, Room name, 会議室名]
        date?: [date, Day, 利用日]
        from: [time, Start time, 開始時刻]
        to?: [time, End time, 終了時刻]
        purpose?: [string, What it is for, 用途]
    release_room:
      about: [Give up a reserved room., 会議室の予約を解除します。]
      effect: write
      takes:
        room: [string, Room name, 会議室名]
    extend_meeting:
      about: [Extend the current booking., 利用中の会議室を延長します。]
      effect: write
      takes:
        minutes: [integer, Extra minutes, 延長する分数]
    register_visitors:
      about: [Register visitors with reception., 来客を受付に登録します。]
      effect: write
      takes:
        names: [strings, Visitors' names, 来客の名前]
        company?: [string, Their company, 会社名]
        arrival?: [time, When they arrive, 来訪時刻]
  requests:
    - [明日の14時から8人入れる部屋ある？, {find_room: {date: 2026-05-21, from: '14:00', capacity: 8}}]
    - [5階でプロジェクターが使える会議室を探してください。, {find_room: {floor: 5, projector: true}}]
    - [投影はしないんで、4名で金曜に空いてるとこ, {find_room: {date: 2026-05-22, capacity: 4, projector: false}}]
    - [どこか空いてる会議室ないですかね。, {find_room: {}}]
    - [3階は工事中でうるさいから、7階の部屋の空きを見て。, {find_room: {floor: 7}}]
    - [第2会議室を明日の10時から11時まで押さえて。, {reserve_room: {room: 第2会議室, date: 2026-05-21, from: '10:00', to: '11:00'}}]
    - [採用面接で使いますので、来週の火曜13時から応接室をお願いいたします。, {reserve_room: {room: 応接室, date: 2026-05-26, from: '13:00', purpose: 採用面接}}]
    - [午後3時から5時、大ホール、用途は全社説明会, {reserve_room: {room: 大ホール, from: '15:00', to: '17:00', purpose: 全社説明会}}]
    - [今日18時まで使いたいんだけど、16時半からさくらの間取れる？, {reserve_room: {room: さくらの間, date: 2026-05-20, from: '16:30', to: '18:00'}}]
    - [会議室Bを予約しといて。, {reserve_room: {room: 会議室B}}]
    - [オンラインでやることになったので、小会議室は空けてもらって結構です。, {release_room: {room: 小会議室}}]
    - [予約取り消し、役員室。, {release_room: {room: 役員室}}]
    - [話が終わらないので、あと30分この部屋使わせてください。, {extend_meeting: {minutes: 30}}]
    - [1時間延長, {extend_meeting: {minutes: 60}}]
    - [11時に丸山工業の大塚様と片山様がお見えになります。受付に登録を。, {register_visitors: {names: [大塚, 片山], company: 丸山工業, arrival: '11:00'}}]
    - [来客登録お願い、スミスさん。, {register_visitors: {names: [スミス]}}]
    - [6人、いや10人で使える部屋を探して。, {find_room: {capacity: 10}}]
    - [月曜の9時から空いてる会議室は？あ、9時半からです。, {find_room: {date: 2026-05-25, from: '09:30'}}]
    - [会議室A、じゃなくて会議室Cを13時から予約して。, {reserve_room: {room: 会議室C, from: '13:00'}}]
    - [研修室を10時から12時、ごめんなさい12時半までで取ってください, {reserve_room: {room: 研修室, from: '10:00', to: '12:30'}}]
    - [あさって15時から第1会議室をお願い。違った、あさってじゃなくて明日。, {reserve_room: {room: 第1会議室, date: 2026-05-21, from: '15:00'}}]
    - [第3会議室、あ、第4会議室の予約を外して。, {release_room: {room: 第4会議室}}]
    - [15分、やっぱり45分延ばして。, {extend_meeting: {minutes: 45}}]
    - [14時に東西物産の河野さん、失礼、河村さんが来社されるので登録してください。, {register_visitors: {names: [河村], company: 東西物産, arrival: '14:00'}}]
    - [望月様の来客登録を、到着は10時、間違えた、10時20分で。, {register_visitors: {names: [望月], arrival: '10:20'}}]
    - [セミナールームを金曜に予約したいです。, 13時から16時まで。, {reserve_room: {room: セミナールーム, date: 2026-05-22, from: '13:00', to: '16:00'}}]
    - [12人入る会議室を探して。, プロジェクター付きで。, {find_room: {capacity: 12, projector: true}}]
    - [この部屋、延長できる？, 20分。, {extend_meeting: {minutes: 20}}]
    - [商談室を17時から取って。, やっぱり部屋は応接室にして。, {reserve_room: {room: 応接室, from: '17:00'}}]
    - [小会議室はキャンセルして、大会議室を14時から取ってください。, {release_room: {room: 小会議室}}, {reserve_room: {room: 大会議室, from: '14:00'}}]
    - [応接室を16時から予約して、来客の服部さんも受付に登録しといて。, {reserve_room: {room: 応接室, from: '16:00'}}, {register_visitors: {names: [服部]}}]
    - [ここ10分延長して、あと明日6人で使える部屋も調べて, {extend_meeting: {minutes: 10}}, {find_room: {date: 2026-05-21, capacity: 6}}]
    - [30分延長、あ、もうまとまったから延長しなくていいです。]
    - [大会議室の予約は解除しないでね。]
    - [この部屋、ちょっと寒くないですか。]
    - [お客様は先ほどお帰りになりました。]
    - [会議を短く終わらせるコツって何だろう]
    - [昨日の打ち合わせ、2時間もかかったよ。]
    - [大阪行きの飛行機を探して。]
    - [では次の議題に移ります。]
- subject: library
  tools:
    search_catalog:
      about: [Search the library's holdings., 蔵書を検索します。]
      effect: read
      takes:
        title?: [string, Title, 書名]
        author?: [string, Author, 著者]
        subject?: [string, Topic, テーマ]
        format?: [{paper: 紙の本, ebook: 電子書籍, audio: オーディオブック}, Format, 資料の形態]
        available_only?: [boolean, Only items on the shelf, 貸出可能なものに限る]
    place_hold:
      about: [Reserve a book., 本を予約します。]
      effect: write
      takes:
        title: [string, Title, 書名]
        pickup_branch?: [string, Where to collect it, 受取館]
        card?: [string, Library card number, 利用者番号]
    renew_loan:
      about: [Extend a loan., 貸出期間を延長します。]
      effect: write
      takes:
        title: [string, Title, 書名]
        weeks?: [integer, Extra weeks, 延長する週数]
    my_loans:
      about: [List borrowed books and their due dates., 借りている本と返却期限を表示します。]
      effect: read
      takes: {}
    is_open:
      about: [Get the opening hours on a day., 開館日と開館時間を調べます。]
      effect: read
      takes:
        date?: [date, Day, 日付]
        branch?: [string, Which library, 図書館名]
  requests:
    - [夏目漱石のこころって置いてありますか。, {search_catalog: {author: 夏目漱石, title: こころ}}]
    - [東野圭吾で今すぐ借りられるのある？, {search_catalog: {author: 東野圭吾, available_only: true}}]
    - [小学4年生の自由研究に使うので、昆虫についての本を探しています。, {search_catalog: {subject: 昆虫}}]
    - [目が疲れるから耳で聴けるのがいいんだけど、藤沢周平はあるかね, {search_catalog: {author: 藤沢周平, format: audio}}]
    - [タイトルはコンビニ人間、電子版で検索。, {search_catalog: {title: コンビニ人間, format: ebook}}]
    - [貸出中のも含めて、確定申告関係の本を出してください。, {search_catalog: {subject: 確定申告, available_only: false}}]
    - [火花を予約したいです。, {place_hold: {title: 火花}}]
    - [ぐりとぐら、北分館で受け取れるように取り寄せてもらえますか, {place_hold: {title: ぐりとぐら, pickup_branch: 北分館}}]
    - [利用者番号0048213です。舟を編むの予約をお願いします。, {place_hold: {title: 舟を編む, card: '0048213'}}]
    - [本の予約ってここでできますか、お願いしたいんですが。, {place_hold: {}}]
    - [まだ100ページ残ってるから、坂の上の雲を2週間延ばして。, {renew_loan: {title: 坂の上の雲, weeks: 2}}]
    - [もう少し借りていたいんです、星の王子さま。, {renew_loan: {title: 星の王子さま}}]
    - [返却期限いつまでだっけ？, {my_loans: {}}]
    - [私、今何冊借りてますか, {my_loans: {}}]
    - [来週の月曜って開いてます？, {is_open: {date: 2026-05-25}}]
    - [中央図書館は今日何時に閉まりますか。, {is_open: {date: 2026-05-20, branch: 中央図書館}}]
    - [村上龍、じゃなくて村上春樹の本を探して。, {search_catalog: {author: 村上春樹}}]
    - [太宰治の斜陽、いや人間失格はありますか。, {search_catalog: {author: 太宰治, title: 人間失格}}]
    - [園芸の本を電子書籍で探して。やっぱり紙のがいいな。, {search_catalog: {subject: 園芸, format: paper}}]
    - [雪国、あ違う、伊豆の踊子を予約して, {place_hold: {title: 伊豆の踊子}}]
    - [博士の愛した数式を本館受け取りで予約。すみません、駅前分館にしてください。, {place_hold: {title: 博士の愛した数式, pickup_branch: 駅前分館}}]
    - [モモを1週間、いえ3週間延長できますか。, {renew_loan: {title: モモ, weeks: 3}}]
    - [三国志を予約、間違えた、延長してください。, {renew_loan: {title: 三国志}}]
    - [土曜、ううん日曜の開館時間は？, {is_open: {date: 2026-05-24}}]
    - [東図書館、えーと、西図書館は明日やってる？, {is_open: {date: 2026-05-21, branch: 西図書館}}]
    - [貸出の延長をお願いします。, 銀河鉄道の夜です。, {renew_loan: {title: 銀河鉄道の夜}}]
    - [宮部みゆきの本を検索して。, 貸出中のは除いて。, {search_catalog: {author: 宮部みゆき, available_only: true}}]
    - [容疑者Xの献身を予約してください。, カードの番号は771520です。, {place_hold: {title: 容疑者Xの献身, card: '771520'}}]
    - [江戸時代についての本ある？, あ、江戸時代じゃなくて幕末で。, {search_catalog: {subject: 幕末}}]
    - [羅生門は延長して、蜘蛛の糸は新しく予約してください。, {renew_loan: {title: 羅生門}}, {place_hold: {title: 蜘蛛の糸}}]
    - [借りてる本の一覧と、あさって開いてるかどうか教えて。, {my_loans: {}}, {is_open: {date: 2026-05-22}}]
    - [告白と白夜行、2冊とも予約で, {place_hold: {title: 告白}}, {place_hold: {title: 白夜行}}]
    - [細雪を延長して。あ、今日中に読み終わりそうだからいいです。]
    - [ノルウェイの森は予約しなくていいよ、買ったから。]
    - [借りてた3冊は昨日返却ポストに入れました。]
    - [あの小説、最後のどんでん返しがすごかった]
    - [速く読めるようになるにはどうしたらいい？]
    - [図書館って静かで落ち着きますよね。]
    - [データを1ギガ追加して。]
    - [積ん読が増える一方なんだよなあ。]
- subject: school
  tools:
    report_attendance:
      about: [Tell the school that a pupil is absent or late or leaving early., 欠席・遅刻・早退を学校に連絡します。]
      effect: write
      takes:
        student: [string, Pupil's name, 児童の名前]
        kind: [{absent: 欠席, late: 遅刻, early_leave: 早退}, Kind of notice, 連絡の種類]
        date?: [date, Day, 日付]
        reason?: [string, Reason, 理由]
    get_timetable:
      about: [Get a class's timetable., 時間割を表示します。]
      effect: read
      takes:
        grade?: [integer, School year, 学年]
        class_no?: [integer, Class number, 組]
        date?: [date, Day, 日付]
    lunch_menu:
      about: [Get the school lunch menu., 給食の献立を調べます。]
      effect: read
      takes:
        date: [date, Day, 日付]
        allergens?: [boolean, Include allergen information, アレルギー情報を含めるか]
    get_homework:
      about: [List the homework that is set., 出ている宿題を確認します。]
      effect: read
      takes:
        subject?: [{japanese: 国語, math: 算数, science: 理科, social: 社会, english: 英語}, School subject, 教科]
    book_conference:
      about: [Book a parent-teacher meeting., 保護者面談を予約します。]
      effect: write
      takes:
        teacher?: [string, Teacher, 先生の名前]
        date: [date, Day, 希望日]
        time?: [time, Time, 希望時刻]
    message_teacher:
      about: [Send a note to a teacher., 先生に連絡帳のメッセージを送ります。]
      effect: write
      takes:
        teacher?: [string, Teacher, 先生の名前]
        body: [string, The message, 本文]
  requests:
    - [佐野陽太の母です。発熱のため今日はお休みさせます。, {report_attendance: {student: 佐野陽太, kind: absent, date: 2026-05-20, reason: 発熱}}]
    - [明日、結衣は2時間目から登校します。遅刻の連絡をお願いします, {report_attendance: {student: 結衣, kind: late, date: 2026-05-21}}]
    - [金曜は昼で帰らせたいんです、大輝を。理由は歯医者です。, {report_attendance: {student: 大輝, kind: early_leave, date: 2026-05-22, reason: 歯医者}}]
    - [欠席の連絡をしたいんですが。, {report_attendance: {kind: absent}}]
    - [3年2組の明日の時間割教えて。, {get_timetable: {grade: 3, class_no: 2, date: 2026-05-21}}]
    - [月曜って何の授業があるんだっけ, {get_timetable: {date: 2026-05-25}}]
    - [五年生の時間割を見せていただけますか。, {get_timetable: {grade: 5}}]
    - [今日の給食なあに？, {lunch_menu: {date: 2026-05-20}}]
    - [卵がだめな子なので、来週の火曜の献立をアレルギー表示付きでお願いします。, {lunch_menu: {date: 2026-05-26, allergens: true}}]
    - [アレルゲンの情報はいらないから、あさってのメニューだけ。, {lunch_menu: {date: 2026-05-22, allergens: false}}]
    - [宿題って何が出てる？, {get_homework: {}}]
    - [国語は終わったって言うんですけど、算数の課題はありますか, {get_homework: {subject: math}}]
    - [6月9日の15時に、内田先生と面談をお願いしたいです。, {book_conference: {teacher: 内田, date: 2026-06-09, time: '15:00'}}]
    - [個人面談、来週の木曜で取っといて。, {book_conference: {date: 2026-05-28}}]
    - [浅野先生に体育は見学させてくださいと伝えてください。, {message_teacher: {teacher: 浅野, body: 体育は見学させてください}}]
    - [連絡帳に、集金は明日持たせます、って書いて, {message_teacher: {body: 集金は明日持たせます}}]
    - [今日、蓮は欠席、いえ、遅刻でお願いします。, {report_attendance: {student: 蓮, kind: late, date: 2026-05-20}}]
    - [さくら、じゃなくて妹のひなたが明日休みます。, {report_attendance: {student: ひなた, kind: absent, date: 2026-05-21}}]
    - [翔太は月曜に早退します。ごめんなさい、火曜でした。, {report_attendance: {student: 翔太, kind: early_leave, date: 2026-05-26}}]
    - [2年1組、あ、もう3年か、3年1組の時間割。, {get_timetable: {grade: 3, class_no: 1}}]
    - [明日の、いや来週の水曜の給食は何？, {lunch_menu: {date: 2026-05-27}}]
    - [理科、違う、社会の宿題を確認して, {get_homework: {subject: social}}]
    - [面談は6月3日の16時、やっぱり16時半を希望します。, {book_conference: {date: 2026-06-03, time: '16:30'}}]
    - [29日に松田先生と面談を入れてください。間違えました、松岡先生です。, {book_conference: {teacher: 松岡, date: 2026-05-29}}]
    - [先生に水筒を忘れました、じゃないや、上履きを忘れましたって送って。, {message_teacher: {body: 上履きを忘れました}}]
    - [今日、子供を休ませます。, 高木美月です。, {report_attendance: {student: 高木美月, kind: absent, date: 2026-05-20}}]
    - [6年生の金曜の時間割は？, 4組です。, {get_timetable: {grade: 6, class_no: 4, date: 2026-05-22}}]
    - [堀先生にメッセージを送りたいです。, お迎えは祖母が行きます。, {message_teacher: {teacher: 堀, body: お迎えは祖母が行きます}}]
    - [6月11日の14時に面談を予約して。, あ、6月12日にしてください。, {book_conference: {date: 2026-06-12, time: '14:00'}}]
    - [悠真は欠席、葵は遅刻で連絡をお願いします。, {report_attendance: {student: 悠真, kind: absent}}, {report_attendance: {student: 葵, kind: late}}]
    - [英語の宿題と、明日の給食を教えて。, {get_homework: {subject: english}}, {lunch_menu: {date: 2026-05-21}}]
    - [6月2日に面談を入れて、関口先生には進路のことで相談がありますと送ってください, {book_conference: {date: 2026-06-02}}, {message_teacher: {teacher: 関口, body: 進路のことで相談があります}}]
    - [今日は湊を休ませ、あ、本人が行くって言ってるので連絡はなしで。]
    - [27日の面談は、まだ予約しないでおいてください。]
    - [うちの子、運動会で1等だったんですよ。]
    - [宿題はもう全部終わったよ]
    - [分数の割り算ってなんでひっくり返すの？]
    - [私の頃は給食に鯨が出たものです。]
    - [レンタカーを予約して。]
    - [ランドセルって最近いろんな色があるのね。]
