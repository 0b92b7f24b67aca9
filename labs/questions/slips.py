"""The kinds of mistake that the course diagnoses. Saved progress holds these ids."""

from silseup.kit.questions import Slip

OTHER_DENOMINATOR = Slip("other-denominator", "다른 지표의 분모")
TRANSPOSED = Slip("transposed", "행과 열을 바꿔 읽음")
ACCURACY_INSTEAD = Slip("accuracy-instead", "정확도와 혼동")
COMPLEMENT = Slip("complement", "1에서 뺀 값")
ARITHMETIC_MEAN = Slip("arithmetic-mean", "산술평균을 씀")
DROPPED_TWO = Slip("dropped-two", "2를 빠뜨림")
BETA_NOT_SQUARED = Slip("beta-not-squared", "β를 제곱하지 않음")
SWAPPED_IN_F_BETA = Slip("swapped-in-f-beta", "Fβ에서 P와 R을 바꿈")
SPECIFICITY_FOR_FPR = Slip("specificity-for-fpr", "특이도와 위양성률 혼동")
