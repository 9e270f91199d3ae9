// Every word that the reader knows, in lower case. A rule should prefer the shape of a line, which
// works in any language.
#pragma once

#include <dari/text/detail/words.hpp>
#include <dari/version.hpp>

namespace dari::inline DARI_ABI::detail {

// Column headings

inline constexpr WordSet name_words{
    "이름 성명 성함 name names fullname 名前 お名前 氏名 姓名 名字"};
inline constexpr WordSet nickname_words{"닉네임 별명 nickname nicknames ニックネーム 昵称 暱稱"};
inline constexpr WordSet surname_words{"성 last lastname surname familyname 姓 苗字"};
inline constexpr WordSet given_name_words{"first firstname givenname 名"};
/// A person, or an identifier of one.
inline constexpr WordSet person_words{
    "명단 참가자 참여자 참석자 응모자 신청자 작성자 학생 회원 직원 사원 선수 고객 멤버 아이디 "
    "이메일"
    " 번호 학번 player players participant participants entrant entrants student students attendee"
    " attendees member members employee author user handle email emailaddress 参加者 生徒 会員 社員"
    " メンバー 参与者 參加者 学生 學生 员工 成员 用户"};
/// The last character of a word for a kind of person, such as 수강생.
inline constexpr WordSet person_suffixes{"자 생 者 員 员"};
/// The headings of a roster's other columns.
inline constexpr WordSet column_words{"순번 부서 소속 직급 학년 연락처 전화 전화번호 날짜 비고 "
                                      "메모 성별 점수 no id who department dept"
                                      " role phone date timestamp note notes comment age grade "
                                      "score 番号 部署 所属 備考 序号 部门 备注"};

/// The start of the heading of a column with each player's number of tickets.
inline constexpr WordSet ticket_words{
    "tickets entries weight weights chances numberoftickets numberofentries ticketcount 티켓 "
    "응모권 추첨권 가중치 응모수 응모횟수 口数 权重 票数"};

// Titles and section headings

/// The last word of a list's title.
inline constexpr WordSet list_words{"명렬표 명부 목록 list roster raffle draw giveaway entries "
                                    "party club meeting 名簿 一覧 名单 名單"};
/// Words for an occasion or its time, which titles have and names do not.
inline constexpr WordSet event_words{
    "오늘 내일 이번 다음 주말 요일 점심 저녁 회식 모임 정모 번개 내기 당번 추첨 공지 안내 신청 모집"
    " 사람 멤버 인원 대회 행사 여행 후보 순서 스터디 이벤트 동호회 today tonight tomorrow week "
    "weekend"
    " monday tuesday wednesday thursday friday saturday sunday lunch dinner breakfast night trip "
    "game"
    " match league tournament practice crew class office secret volunteers players people guests"
    " order rota sign-ups signups 本日 今日 来週 曜 当番 抽選 会 今天 明天 周末 聚餐 活动 抽奖 "
    "接龙 通知"};
inline constexpr WordSet attendance_words{"참석 참가 참여 출석 확정 가요 가는 오는 going attending "
                                          "coming confirmed playing in yes 出席 参加"
                                          " 參加 报名 已报名"};
/// It takes precedence over `attendance_words`, as in `Not going`.
inline constexpr WordSet absence_words{
    "불참 미참 결석 대기 미정 보류 취소 미응답 not no out absent maybe waitlist waiting reserves"
    " declined cancelled unavailable can't can’t cannot apologies 欠席 不参加 未定 保留 キャンセル"
    " 请假 缺席 候补 待定"};
/// Korean negations, which count only as a separate first word.
inline constexpr WordSet negation_words{"못 안"};
/// The headings of the parts of a notice that list things and not people.
inline constexpr WordSet topic_words{
    "일시 날짜 시간 장소 위치 준비물 메뉴 회비 상품 경품 문의 when where date time location venue "
    "place"
    " bring menu agenda cost prize prizes 日時 場所 持ち物 会費 时间 地点 费用"};
inline constexpr WordSet group_words{"모둠 팀 team group チーム 班 组 組"};
inline constexpr WordSet total_words{"합계 총계 소계 누계 총원 총합 총액 총인원 평균 total totals "
                                     "subtotal average 合計 小計 総計 平均"
                                     " 以上 合计 小计 总计 總計 共计"};
inline constexpr WordSet people_counters{"명 people persons players members winners 名 人"};

// Sentences and times

/// Korean, Japanese and Chinese sentences often end without punctuation.
inline constexpr WordSet sentence_endings{"요 니다 ます です さい しく 谢谢 thanks"};
inline constexpr WordSet conjunctions{"and & 그리고 및 和"};
/// A month, or the end of a relative time.
inline constexpr WordSet time_suffixes{"월 月 전 前 ago"};
/// The unit of an elapsed time, as in `3h`.
inline constexpr WordSet duration_units{"m h d w 분 시간 일 주"};
/// A word that may precede a time of day.
inline constexpr WordSet time_prefixes{
    "오전 오후 어제 오늘 today yesterday 午前 午後 昨日 今日 上午 下午 昨天 今天"};

// Names

/// The Korean surnames that few other words start with.
inline constexpr WordSet distinctive_surnames{"남궁 황보 제갈 선우 사공 서문 독고 동방 김 박 윤"};

/// The lower-case words of a Latin name.
inline constexpr WordSet name_particles{
    "van von der den de del della di da do dos la le bin binti ibn al el ter"};

// Results

inline constexpr WordSet prize_words{
    "상품 경품 상품명 경품명 상품목록 경품목록 결과 벌칙 prize prizes prizelist result results"
    " 賞品 景品 奖品 獎品"};

} // namespace dari::inline DARI_ABI::detail
