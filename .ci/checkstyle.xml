<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">

<!-- Layout belongs to the formatter, so nothing here concerns white space or line length. -->
<module name="Checker">
  <property name="charset" value="UTF-8"/>

  <module name="SuppressionSingleFilter">
    <property name="checks" value="MissingJavadocType"/>
    <property name="files" value="[\\/]src[\\/](test|bench)[\\/]java[\\/]"/>
  </module>

  <module name="TreeWalker">
    <module name="SuppressWarningsHolder"/>

    <module name="MissingJavadocType"/>
    <module name="InvalidJavadocPosition"/>

    <module name="AvoidStarImport"/>
    <module name="IllegalImport"/>
    <module name="RedundantImport"/>
    <module name="UnusedImports"/>

    <module name="PackageName"/>
    <module name="TypeName"/>
    <module name="MethodName"/>
    <module name="MemberName"/>
    <module name="ParameterName"/>
    <module name="LocalVariableName"/>
    <module name="ConstantName"/>
    <module name="OuterTypeFilename"/>
    <module name="OneTopLevelClass"/>

    <module name="ArrayTypeStyle"/>
    <module name="EmptyCatchBlock"/>
    <module name="EmptyStatement"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="ModifierOrder"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="StringLiteralEquality"/>
    <module name="UpperEll"/>
  </module>

  <module name="SuppressWarningsFilter"/>
</module>
