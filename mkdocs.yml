site_name: 분류 모델 평가 실습
site_description: 정밀도, 재현율, F1부터 ROC 곡선과 임계값 결정까지. 직접 움직여 보며 배우는 분류 모델 평가 강의입니다.
site_url: !ENV [SITE_URL, ""]

theme:
  name: material
  language: ko
  logo: assets/logo.svg
  favicon: assets/logo.svg

hooks:
  - hooks/course.py

# Silseup brings its own Korean search.
plugins: []

extra:
  # Names the saved progress, so keep it when the course is renamed.
  course_id: classifier-metrics
  number_lessons: true

nav:
  - 시작하기: index.md
  - 핵심 과정:
      - 혼동 행렬: lessons/confusion-matrix.md
      - 정확도의 함정: lessons/accuracy.md
      - 정밀도와 재현율: lessons/precision-recall.md
      - 임계값: lessons/threshold.md
      - F1 점수: lessons/f1.md
      - 지표 고르기: lessons/choosing.md
      - 한눈에 정리: lessons/summary.md
  - 지표 넓히기:
      - 기저율: lessons/base-rate.md
      - ROC 곡선과 PR 곡선: lessons/curves.md
      - 이익 도표와 향상도: lessons/ranking.md
      - 다중 분류: lessons/multiclass.md
  - 믿을 수 있는 평가:
      - 교차 검증과 과대적합: lessons/validation.md
      - 불균형 데이터 다루기: lessons/imbalance.md
      - 두 모델 비교하기: lessons/comparing.md
      - 집단별 성능과 공정성: lessons/groups.md
  - 실전에 적용하기:
      - 확률 보정: lessons/calibration.md
      - 임계값 결정하기: lessons/decision.md
      - scikit-learn으로 평가하기: lessons/scikit-learn.md
      - 내 모델 평가하기: lessons/own-data.md
  - 연습과 기록:
      - 맞춤 연습: practice.md
      - 모의시험: exam.md
      - 내 학습 기록: progress.md
  - 자료:
      - 평가 보고서 만들기: evaluate.md
      - 용어 사전: glossary.md
      - 심화 지표 모음: formulas.md
      - 수업 계획: lesson-plans.md
      - 선생님용 학습지와 학급 표: teachers.md
      - 내려받기: download.md
  - Authors' manual:
      - Your first lesson: manual/start.md
      - Writing a lesson: manual/lessons.md
      - Writing a lab: manual/labs.md
      - Writing a question: manual/questions.md
      - Publishing: manual/publishing.md
  - When you need more:
      - Code cells: manual/cells.md
      - Code exercises: manual/exercises.md
      - Files and packages: manual/files.md
      - Notebooks: manual/notebooks.md
      - Practice and progress: manual/progress.md
      - Teaching a class: manual/teaching.md
      - The course theme: manual/theme.md
      - The plugin: manual/plugin.md
      - Languages: manual/languages.md
      - Reference: manual/reference.md
  - Maintainers' manual:
      - Mathematics: manual/mathematics.md
      - The evaluation report: manual/report.md
      - Architecture: manual/architecture.md
      - Runtime: manual/runtime.md
      - Saved progress: manual/formats.md
      - Speed: manual/speed.md
