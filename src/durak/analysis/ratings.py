"""`Rating` is the name under which `Appraisal` was released."""

from durak.analysis.appraisals import Appraisal

Rating = Appraisal
